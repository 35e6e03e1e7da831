package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.Change;
import io.bucketscope.admin.tablebucket.SchemaChanges;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.Table;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.TableBucket;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Every difference between two configurations. */
final class Comparison {

    private final List<Change> changes = new ArrayList<>();

    private Comparison() {}

    static List<Change> between(ModuleConfiguration current, ModuleConfiguration proposed) {
        Comparison comparison = new Comparison();
        comparison.match("table bucket", current.buckets(), proposed.buckets(), TableBucket::name, comparison::buckets);
        comparison.match("namespace", namespaces(current), namespaces(proposed), name -> name, (old, now) -> {});
        comparison.match("table", current.tables(), proposed.tables(), Table::qualifiedName, comparison::tables);
        return comparison.changes;
    }

    /** Notes what only one side has, and compares what both have. */
    private <T> void match(
            String kind, List<T> current, List<T> proposed, Function<T, String> name, BiConsumer<T, T> compare) {
        Map<String, T> unmatched = new LinkedHashMap<>();
        current.forEach(old -> unmatched.put(name.apply(old), old));
        for (T now : proposed) {
            T old = unmatched.remove(name.apply(now));
            if (old == null) {
                changes.add(Change.safe(name.apply(now), "Create the " + kind + "."));
            } else {
                compare.accept(old, now);
            }
        }
        unmatched
                .keySet()
                .forEach(gone -> changes.add(Change.destructive(
                        gone, "Remove the " + kind + " from the stack. It is retained until you delete it.")));
    }

    private void buckets(TableBucket old, TableBucket now) {
        if (!Objects.equals(old.key(), now.key())) {
            changes.add(Change.safe(
                    now.name(), "Encrypt new tables with another key. Existing tables still need the old one."));
        }
        Maintenance before = old.maintenance();
        Maintenance after = now.maintenance();
        if (!Objects.equals(before.compaction(), after.compaction())) {
            changes.add(Change.safe(now.name(), "Change the compaction of each table."));
        }
        if (!Objects.equals(before.snapshots(), after.snapshots())) {
            changes.add(Change.safe(
                    now.name(),
                    "Change how long each table keeps its snapshots. An expired snapshot cannot be brought back."));
        }
        if (!Objects.equals(before.removeUnreferenced(), after.removeUnreferenced())) {
            changes.add(Change.safe(
                    now.name(), "Change the removal of unreferenced files, for every table in the bucket."));
        }
        grants(now.name(), old.grants(), now.grants());
    }

    private void tables(Table old, Table now) {
        changes.addAll(new SchemaChanges(now.qualifiedName(), old.schema(), now.schema()).all());
        grants(now.qualifiedName(), old.grants(), now.grants());
    }

    private void grants(String subject, Grants old, Grants now) {
        now.sets().forEach((role, set) -> {
            if (old.sets().get(role) != set) {
                changes.add(Change.safe(subject, "Grant %s the %s set.".formatted(role, set.label())));
            }
        });
        old.sets().forEach((role, set) -> {
            if (!now.sets().containsKey(role)) {
                changes.add(Change.safe(subject, "Take the %s set from %s.".formatted(set.label(), role)));
            }
        });
    }

    private static List<String> namespaces(ModuleConfiguration configuration) {
        return configuration.buckets().stream()
                .flatMap(bucket -> bucket.namespaces().stream().map(bucket::qualify))
                .toList();
    }
}
