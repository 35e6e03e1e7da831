package io.bucketscope.setup;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

@Schema(description = "An IAM policy document.")
record Policy(
        @JsonProperty("Version") String version,
        @JsonProperty("Statement") List<Allow> statements) {

    @Schema(name = "PolicyStatement")
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Allow(
            @JsonProperty("Sid") String sid,
            @JsonProperty("Effect") String effect,
            @JsonProperty("Principal") Map<String, String> principal,
            @JsonProperty("Action") List<String> actions,
            @JsonProperty("Resource") List<String> resources,
            @JsonProperty("Condition") Map<String, Map<String, List<String>>> conditions) {

        static Allow of(String sid, String service, String actions, List<String> resources) {
            List<String> qualified = Pattern.compile("\\s+")
                    .splitAsStream(actions)
                    .map(action -> service + ":" + action)
                    .toList();
            return new Allow(
                    sid,
                    "Allow",
                    Map.of(),
                    qualified,
                    resources.stream().distinct().toList(),
                    Map.of());
        }

        Allow to(String service) {
            return new Allow(sid, effect, Map.of("Service", service), actions, resources, conditions);
        }

        Allow onlyIf(String operator, String key, List<String> values) {
            Map<String, Map<String, List<String>>> more = new TreeMap<>(conditions);
            more.put(operator, Map.of(key, values));
            return new Allow(sid, effect, principal, actions, resources, more);
        }
    }

    /** A statement that applies to nothing is left out, and one that two features need stands once. */
    static Policy of(Stream<Allow> statements) {
        return new Policy(
                "2012-10-17",
                statements
                        .filter(allow -> !allow.resources().isEmpty()
                                || !allow.principal().isEmpty())
                        .distinct()
                        .toList());
    }
}
