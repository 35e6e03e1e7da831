package io.bucketscope.admin.iam;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A request, judged by IAM's documented rules: an explicit denial wins, all of a statement's conditions must hold, and a key
 * that is absent fails a condition unless its operator is negated, ends in IfExists or begins with ForAllValues.
 */
public record IamRequest(String principal, Map<String, List<String>> context) {

    public enum Decision {
        ALLOWED,
        NOT_ALLOWED,
        DENIED
    }

    public static IamRequest byRole(String arn, String roleId) {
        return new IamRequest(arn, Map.of())
                .with("aws:PrincipalArn", arn)
                .with("aws:PrincipalAccount", arn.split(":", -1)[4])
                .with("aws:userId", roleId + ":session")
                .with("aws:PrincipalIsAWSService", "false")
                .with("aws:SecureTransport", "true");
    }

    public static IamRequest byRole(String arn) {
        return byRole(arn, "AROAUNREMARKABLE00000");
    }

    public static IamRequest byService(String name) {
        return new IamRequest(name, Map.of())
                .with("aws:PrincipalServiceName", name)
                .with("aws:PrincipalIsAWSService", "true")
                .with("aws:SecureTransport", "true");
    }

    public IamRequest with(String key, String... values) {
        Map<String, List<String>> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        more.putAll(context);
        more.put(key, List.of(values));
        return new IamRequest(principal, more);
    }

    /** A statement without a principal is taken as attached to this request's role. */
    public Decision decide(String action, String resource, JsonNode... policies) {
        Set<String> effects = Stream.of(policies)
                .flatMap(policy -> policy.required("Statement").valueStream())
                .filter(statement -> applies(statement, action, resource))
                .map(statement -> statement.required("Effect").asString())
                .collect(toSet());
        return effects.contains("Deny")
                ? Decision.DENIED
                : effects.contains("Allow") ? Decision.ALLOWED : Decision.NOT_ALLOWED;
    }

    private boolean applies(JsonNode statement, String action, String resource) {
        JsonNode principals = statement.path("Principal");
        return (principals.isMissingNode()
                        || principals
                                .valueStream()
                                .flatMap(IamRequest::values)
                                .anyMatch(named -> named.equals("*") || named.equals(principal)))
                && (statement.has("NotAction")
                        ? !anyLike(statement.get("NotAction"), action)
                        : anyLike(statement.required("Action"), action))
                && (!statement.has("Resource") || anyLike(statement.get("Resource"), resource))
                && statement
                        .path("Condition")
                        .propertyStream()
                        .allMatch(block -> block.getValue()
                                .propertyStream()
                                .allMatch(key -> holds(block.getKey(), key.getKey(), key.getValue())));
    }

    private boolean holds(String operator, String key, JsonNode wanted) {
        assertThat(values(wanted)).as("IAM refuses a condition with no values").isNotEmpty();
        boolean forAll = operator.startsWith("ForAllValues:");
        boolean forAny = operator.startsWith("ForAnyValue:");
        assertThat(forAll || forAny)
                .as("a set operator goes with a multivalued key, and only with one")
                .isEqualTo(Set.of("aws:CalledVia", "kms:ResourceAliases").contains(key));
        String test = operator.replaceAll("^ForAllValues:|^ForAnyValue:|IfExists$", "");
        boolean negated = test.contains("Not");
        Predicate<String> matches = switch (test) {
            case "StringEquals", "StringNotEquals", "Bool" ->
                value -> values(wanted).anyMatch(value::equals);
            case "StringLike", "StringNotLike", "ArnLike", "ArnNotLike", "ArnEquals", "ArnNotEquals" ->
                value -> anyLike(wanted, value);
            default -> throw new AssertionError("IAM has no operator " + operator);
        };
        List<String> given = context.get(key);
        if (forAny) {
            return given != null && given.stream().anyMatch(negated ? matches.negate() : matches);
        }
        return given == null
                ? negated || forAll || operator.endsWith("IfExists")
                : given.stream().allMatch(negated ? matches.negate() : matches);
    }

    private static boolean anyLike(JsonNode patterns, String value) {
        return values(patterns)
                .anyMatch(pattern -> value.matches(
                        Pattern.quote(pattern).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q")));
    }

    private static Stream<String> values(JsonNode oneOrMany) {
        return (oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany)).map(JsonNode::stringValue);
    }
}
