package io.bucketscope.admin.tablebucket.snowflake;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.bucketscope.admin.iam.Policy;
import io.bucketscope.core.question.Warning;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "What to do, in order.")
record SnowflakeGuide(
        List<Step> steps,

        @Schema(description = "What the Iceberg REST endpoint of S3 Tables cannot do.")
        List<String> limits,

        List<Warning> warnings) {

    private static final List<String> LIMITS = List.of(
            "CREATE TABLE ... AS SELECT (CTAS) is not supported. Create the table, and then insert into it.",
            "Access is by vended credentials only, with no external volume.",
            "The endpoint has no views, and refuses a table whose metadata.json is over 50 MB.");

    @Schema(name = "SnowflakeStep", description = "A policy for AWS, or SQL for Snowflake.")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Step(
            @Schema(example = "iam-policy") String name,
            String instruction,
            @Nullable Policy policy,
            @Nullable String sql) {

        static Step inAws(String name, String instruction, Policy policy) {
            return new Step(name, instruction, policy, null);
        }

        static Step inSnowflake(String name, String instruction, String sql) {
            return new Step(name, instruction, null, sql);
        }
    }

    static SnowflakeGuide to(Integration integration) {
        return new SnowflakeGuide(steps(integration), LIMITS, warnings(integration));
    }

    private static List<Step> steps(Integration integration) {
        SnowflakePolicies policies = new SnowflakePolicies(integration);
        SnowflakeSql sql = new SnowflakeSql(integration);
        Integration.PrivateLink link = integration.privateLink();
        Integration.Trust trust = integration.trust();

        List<Step> steps = new ArrayList<>();
        steps.add(Step.inAws(
                "iam-policy",
                "Attach this to " + integration.roleArn() + ". If a stack made the bucket, also grant the role the "
                        + integration.access().label() + " set in the configuration.",
                policies.access()));
        if (link != null) {
            steps.add(Step.inSnowflake(
                    "provision-endpoints",
                    "Once for each Snowflake account and Region. Snowflake bills for the endpoints.",
                    sql.provisionEndpoints()));
            steps.add(Step.inSnowflake(
                    "list-endpoints",
                    "Wait until both are available. Each one's snowflake_endpoint_name has its id.",
                    sql.listEndpoints()));
        }
        steps.add(
                integration.existing()
                        ? Step.inSnowflake(
                                "catalog-integration",
                                "This keeps the integration's external id. Its bucket, role and API type cannot be altered.",
                                sql.alterIntegration())
                        : Step.inSnowflake(
                                "catalog-integration",
                                "This fails if the integration exists. Then ask again with existing: true.",
                                sql.createIntegration()));
        steps.add(
                trust == null
                        ? Step.inSnowflake(
                                "describe-integration",
                                "Ask again with the IAM user and the external id that this shows, as snowflakeUserArn and externalId.",
                                sql.describeIntegration())
                        : Step.inAws(
                                "trust-policy",
                                "Make this the trust policy of " + integration.roleArn() + ".",
                                policies.trust(trust)));
        steps.add(Step.inSnowflake(
                "database", "Once the role trusts Snowflake, this links the bucket's tables.", sql.createDatabase()));
        if (link != null && !link.endpointIds().isEmpty()) {
            steps.add(Step.inAws(
                    "endpoint-policy",
                    "Once Snowflake reads through the endpoints, add this statement to the table bucket's policy. Keep the statements that it has.",
                    policies.endpointsOnly(link)));
        }
        return steps;
    }

    private static List<Warning> warnings(Integration integration) {
        List<Warning> warnings = new ArrayList<>();
        if (integration.trust() == null) {
            warnings.add(
                    new Warning("trust-policy-pending", "The trust policy needs snowflakeUserArn and externalId."));
        }
        Integration.PrivateLink link = integration.privateLink();
        if (link == null) {
            return warnings;
        }
        if (link.endpointIds().isEmpty()) {
            warnings.add(new Warning(
                    "endpoint-policy-pending",
                    "The bucket's policy needs privateConnectivity.s3TablesEndpointId and s3EndpointId."));
        }
        warnings.add(
                new Warning(
                        "other-readers-cut-off",
                        "The endpoint policy cuts off every other reader and writer of "
                                + (link.namespace() == null ? "the bucket" : "the namespace")
                                + ", including Athena, Bucketscope, CloudFormation and the AWS console. Name the roles that must keep access in privateConnectivity.exemptRoleArns."));
        if (integration.existing()) {
            warnings.add(
                    new Warning(
                            "catalog-stays-public",
                            "ALTER makes only storage access private. Unless the integration was created with AWS_PRIVATE_S3TABLES, the endpoint policy cuts off Snowflake too: create another integration first."));
        }
        if (integration.bucket().isManaged()) {
            warnings.add(
                    new Warning(
                            "managed-bucket-policy",
                            "S3 Metadata and Storage Lens deliver through the policy that aws-s3 has now. Overwriting it stops them."));
        }
        return warnings;
    }
}
