package io.bucketscope.admin.tablebucket.template;

import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.configuration.RoleReference;
import io.bucketscope.admin.tablebucket.configuration.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Roles as a policy can match them. Only an exact ARN can be a principal, so the others are matched by conditions.
 *
 * @param arnPatterns for roles whose path is not known
 * @param userIds patterns for {@code aws:userId}, which is the role's id and then the session's name
 */
record Principals(String account, List<String> arns, List<String> arnPatterns, List<String> userIds) {

    /** Identity Center ends a role's name with 16 random characters. A star would match longer names of permission sets too. */
    private static final String SSO_SUFFIX = "_" + "?".repeat(16);

    /** @param resolver gives a reference's value, or the variable that will hold it */
    static Principals of(Set<RoleReference> roles, Target target, Function<RoleReference, String> resolver) {
        Set<String> arns = new TreeSet<>();
        Set<String> patterns = new TreeSet<>();
        Set<String> userIds = new TreeSet<>();
        for (RoleReference role : roles) {
            String value = resolver.apply(role);
            switch (role.kind()) {
                case ARN -> arns.add(value);
                case ID -> userIds.add(value + ":*");
                case NAME -> patterns.addAll(atAnyDepth(target.iamArn("role/"), value));
                case SSO_NAME ->
                    patterns.addAll(atAnyDepth(
                            target.iamArn("role/aws-reserved/sso.amazonaws.com/"),
                            "AWSReservedSSO_" + value + SSO_SUFFIX));
            }
        }
        return new Principals(target.account(), List.copyOf(arns), List.copyOf(patterns), List.copyOf(userIds));
    }

    /** A statement's conditions must all hold, so each way of matching has a statement of its own. */
    Stream<PolicyStatement> allow(String sid, List<String> actions, List<String> resources) {
        Function<String, PolicyStatement> inAccount = suffix -> PolicyStatement.allow(sid + suffix, actions, resources)
                .toAnyone()
                .onlyIf("StringEquals", "aws:PrincipalAccount", List.of(account));
        List<PolicyStatement> statements = new ArrayList<>();
        if (!arns.isEmpty()) {
            statements.add(PolicyStatement.allow(sid, actions, resources).toArns(arns));
        }
        if (!arnPatterns.isEmpty()) {
            statements.add(inAccount.apply("ByName").onlyIf("ArnLike", "aws:PrincipalArn", arnPatterns));
        }
        if (!userIds.isEmpty()) {
            statements.add(inAccount.apply("ById").onlyIf("StringLike", "aws:userId", userIds));
        }
        return statements.stream();
    }

    /** Denies everyone but these roles, of which at least one must be given by its ARN. */
    PolicyStatement denyOthers(String sid, List<String> actions, List<String> resources) {
        PolicyStatement denial = PolicyStatement.deny(sid, actions, resources)
                .onlyIf(
                        "ArnNotLike",
                        "aws:PrincipalArn",
                        Stream.concat(arns.stream(), arnPatterns.stream())
                                .distinct()
                                .toList());
        return userIds.isEmpty() ? denial : denial.onlyIf("StringNotLike", "aws:userId", userIds);
    }

    /** A role's name is unique in its account, whatever its path. */
    private static List<String> atAnyDepth(String prefix, String name) {
        return List.of(prefix + name, prefix + "*/" + name);
    }
}
