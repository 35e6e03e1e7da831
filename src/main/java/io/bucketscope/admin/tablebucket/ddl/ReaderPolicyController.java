package io.bucketscope.admin.tablebucket.ddl;

import io.bucketscope.admin.iam.Policy;
import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.PermissionSet;
import io.bucketscope.admin.tablebucket.TableBucketArn;
import io.bucketscope.admin.tablebucket.TableBucketController;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.GlueTables;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.http.server.Param;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import tools.jackson.databind.json.JsonMapper;

@TableBucketController
@Tag(name = "Table buckets")
class ReaderPolicyController {

    interface OwnBucketArn {
        Format<TableBucketArn> FORMAT = TableBucketArn.FORMAT.map(arn -> {
            if (arn.isManaged()) {
                throw new BadValue(
                        "belongs to AWS, and a new policy could cut off its deliveries. GET /v1/setup/iam-policy gives the rights to read it");
            }
            return arn;
        });
    }

    private static final List<String> NOTES = List.of(
            "The command replaces the bucket's policy. If it has one, add the statement to that instead. If a stack made the bucket, add the role to the configuration.",
            "To query with Athena, the role also needs its workgroup and the workgroup's result location.");

    record ReaderPolicies(
            @Schema(description = "For the table bucket.") Policy tableBucketPolicy,
            @Schema(description = "Sets it.") String command,

            @Schema(description = "For the reader's role: Glue, and any keys.")
            Policy iamPolicy,

            List<String> notes) {}

    @GetMapping("/v1/table-buckets/reader-policies")
    @Operation(summary = "Get the policies that let a role read a table bucket")
    ReaderPolicies getReaderPolicies(
            @Param(format = OwnBucketArn.class, example = TableBucketArn.EXAMPLE) TableBucketArn tableBucketArn,
            @Param(format = Arns.Role.class, example = "arn:aws:iam::111122223333:role/analyst") String roleArn,
            @Param(format = Arns.KmsKey.class, description = "The keys of tables that use SSE-KMS.")
                    List<String> kmsKeyArn) {
        PolicyStatement reading = PolicyStatement.allow(
                "ReadTables", PermissionSet.READER.actions(PermissionSet.Reach.BUCKET), tableBucketArn.withTables());
        Policy onBucket = Policy.of(reading.toArns(List.of(roleArn)));
        List<PolicyStatement> onRole = new ArrayList<>(List.of(
                PolicyStatement.allow(
                        "ReadGlueCatalog",
                        "glue",
                        "GetCatalog GetDatabase GetTable",
                        GlueTables.resourcesOf(tableBucketArn.name()).stream()
                                .map(resource -> tableBucketArn.siblingArn("glue", resource))
                                .toList()),
                PolicyStatement.allow("UseKeys", PermissionSet.KEY_ACTIONS, kmsKeyArn)));
        if (!roleArn.contains("::" + tableBucketArn.account() + ":")) {
            // Across accounts, both sides must allow.
            onRole.add(reading);
        }
        String command = "aws s3tables put-table-bucket-policy --region %s --table-bucket-arn %s --resource-policy '%s'"
                .formatted(
                        tableBucketArn.region(),
                        tableBucketArn,
                        JsonMapper.shared().writeValueAsString(onBucket));
        return new ReaderPolicies(onBucket, command, Policy.of(onRole.stream()), NOTES);
    }
}
