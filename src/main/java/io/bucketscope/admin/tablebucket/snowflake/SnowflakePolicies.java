package io.bucketscope.admin.tablebucket.snowflake;

import io.bucketscope.admin.iam.Policy;
import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.PermissionSet;
import java.util.List;
import java.util.stream.Stream;

record SnowflakePolicies(Integration integration) {

    private static final String DENIAL = "DenyOutsideSnowflakeEndpoints";

    /** Never denied: the endpoints are in Snowflake's network, so nobody could undo the policy otherwise. */
    private static final List<String> POLICY_MANAGEMENT =
            PolicyStatement.actionsOf("s3tables", "GetTableBucketPolicy PutTableBucketPolicy DeleteTableBucketPolicy");

    /** Includes RenameTable, which could move a table out of the protected namespace. */
    private static final List<String> ON_NAMESPACE =
            PolicyStatement.actionsOf("s3tables", "Get* Put* Update* Delete* RenameTable");

    Policy access() {
        return Policy.of(
                PolicyStatement.allow(
                        "UseTables",
                        integration.access().actions(PermissionSet.Reach.BUCKET),
                        integration.bucket().withTables()),
                PolicyStatement.allow(
                        "UseKey",
                        PermissionSet.KEY_ACTIONS,
                        Stream.ofNullable(integration.kmsKeyArn()).toList()));
    }

    Policy trust(Integration.Trust trust) {
        return Policy.of(PolicyStatement.allow("TrustSnowflake", "sts", "AssumeRole", List.of())
                .toArns(List.of(trust.userArn()))
                .onlyIf("StringEquals", "sts:ExternalId", List.of(trust.externalId())));
    }

    /**
     * A request from the internet has neither {@code aws:SourceVpce} nor {@code aws:CalledVia}. A negated operator and
     * {@code ForAllValues} both hold for a key that is absent, so it is denied.
     */
    Policy endpointsOnly(Integration.PrivateLink link) {
        String namespace = link.namespace();
        PolicyStatement scoped = namespace == null
                ? PolicyStatement.denyAllBut(
                        DENIAL, POLICY_MANAGEMENT, integration.bucket().withTables())
                : PolicyStatement.deny(
                                DENIAL,
                                ON_NAMESPACE,
                                List.of(integration.bucket().everyTable()))
                        .onlyIf("StringEquals", "s3tables:namespace", List.of(namespace));
        PolicyStatement denial = scoped.onlyIf("StringNotEquals", "aws:SourceVpce", link.endpointIds())
                .onlyIf("ForAllValues:StringNotEquals", "aws:CalledVia", List.of("s3tables.amazonaws.com"))
                // Maintenance, and the deliveries to aws-s3, come from no endpoint.
                .onlyIf("BoolIfExists", "aws:PrincipalIsAWSService", List.of("false"));
        return Policy.of(
                link.exemptRoleArns().isEmpty()
                        ? denial
                        : denial.onlyIf("ArnNotEquals", "aws:PrincipalArn", link.exemptRoleArns()));
    }
}
