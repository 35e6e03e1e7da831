package io.bucketscope.admin.iam;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record PolicyStatement(
        @JsonProperty("Sid") String sid,
        @JsonProperty("Effect") String effect,
        @JsonProperty("Principal") Map<String, Object> principal,
        @JsonProperty("Action") List<String> actions,
        @JsonProperty("NotAction") List<String> notActions,
        @JsonProperty("Resource") List<String> resources,
        @JsonProperty("Condition") Map<String, Map<String, List<String>>> conditions) {

    /** @param names separated by white space */
    public static List<String> actionsOf(String service, String names) {
        return Pattern.compile("\\s+")
                .splitAsStream(names)
                .map(name -> service + ":" + name)
                .toList();
    }

    public static PolicyStatement allow(String sid, String service, String names, List<String> resources) {
        return allow(sid, actionsOf(service, names), resources);
    }

    public static PolicyStatement allow(String sid, List<String> actions, List<String> resources) {
        return new PolicyStatement(
                sid,
                "Allow",
                Map.of(),
                actions,
                List.of(),
                resources.stream().distinct().toList(),
                Map.of());
    }

    /** Denies everyone, until conditions narrow it. */
    public static PolicyStatement deny(String sid, List<String> actions, List<String> resources) {
        return new PolicyStatement(sid, "Deny", Map.of(), actions, List.of(), resources, Map.of()).toAnyone();
    }

    public static PolicyStatement denyAllBut(String sid, List<String> notActions, List<String> resources) {
        return new PolicyStatement(sid, "Deny", Map.of(), List.of(), notActions, resources, Map.of()).toAnyone();
    }

    public PolicyStatement toService(String service) {
        return to("Service", service);
    }

    public PolicyStatement toArns(List<String> arns) {
        return to("AWS", arns.size() == 1 ? arns.get(0) : arns);
    }

    public PolicyStatement toAnyone() {
        return to("AWS", "*");
    }

    /** All conditions must hold. */
    public PolicyStatement onlyIf(String operator, String key, List<String> values) {

        Map<String, List<String>> keys = new TreeMap<>(conditions.getOrDefault(operator, Map.of()));
        keys.put(key, values);
        Map<String, Map<String, List<String>>> more = new TreeMap<>(conditions);
        more.put(operator, keys);
        return new PolicyStatement(sid, effect, principal, actions, notActions, resources, more);
    }

    private PolicyStatement to(String kind, Object who) {
        return new PolicyStatement(sid, effect, Map.of(kind, who), actions, notActions, resources, conditions);
    }
}
