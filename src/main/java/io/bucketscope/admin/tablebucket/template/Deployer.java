package io.bucketscope.admin.tablebucket.template;

import io.bucketscope.admin.tablebucket.configuration.Target;
import io.bucketscope.base.parameter.ParameterProblems;

/** The account and Region of a stack, and the role with which CloudFormation makes it. */
public record Deployer(Target target, String roleArn) {

    public static Deployer of(String region, String account, String roleArn) {
        Target target = Target.of(region, account);
        if (!roleArn.startsWith(target.iamArn("role/"))) {
            throw ParameterProblems.invalid(
                    "deploymentRoleArn", roleArn, "is not a role of the stack's account, " + target.iamArn("role/…"));
        }
        return new Deployer(target, roleArn);
    }
}
