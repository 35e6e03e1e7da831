package io.bucketscope.admin.tablebucket.configuration;

import static java.util.stream.Collectors.toMap;

import io.bucketscope.admin.tablebucket.PermissionSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The largest permission set that each role has on something. */
public record Grants(Map<RoleReference, PermissionSet> sets) {

    public static final Grants NONE = new Grants(Map.of());

    static Grants of(List<RoleReference> roles, PermissionSet set) {
        return new Grants(
                roles.stream().collect(toMap(role -> role, role -> set, (first, second) -> first, LinkedHashMap::new)));
    }

    public Grants plus(Grants other) {
        Map<RoleReference, PermissionSet> both = new LinkedHashMap<>(sets);
        other.sets.forEach(
                (role, set) -> both.merge(role, set, (first, second) -> first.includes(second) ? first : second));
        return new Grants(both);
    }

    public Set<RoleReference> exactly(PermissionSet set) {
        return roles(set::equals);
    }

    public Set<RoleReference> atLeast(PermissionSet set) {
        return roles(granted -> granted.includes(set));
    }

    private Set<RoleReference> roles(Predicate<PermissionSet> wanted) {
        return sets.entrySet().stream()
                .filter(grant -> wanted.test(grant.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
