package io.bucketscope.admin.tablebucket.ddl;

import static io.bucketscope.admin.iam.IamRequest.Decision.ALLOWED;
import static io.bucketscope.admin.iam.IamRequest.Decision.NOT_ALLOWED;
import static io.bucketscope.admin.tablebucket.Samples.BROUGHT_KEY;
import static io.bucketscope.admin.tablebucket.Samples.ROLES;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.admin.iam.IamRequest;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReaderPoliciesTest {

    private static final String BUCKET = "arn:aws:s3tables:us-east-1:111122223333:bucket/sales";
    private static final String GLUE = "arn:aws:glue:us-east-1:111122223333:";
    private static final IamRequest READER = IamRequest.byRole(ROLES + "analyst");

    @Test
    void theReaderReadsThisBucketAndNothingElse() {
        JsonNode reply = policies(BUCKET, READER.principal()).ok().json();
        JsonNode onBucket = reply.get("tableBucketPolicy");
        JsonNode onRole = reply.get("iamPolicy");

        assertThat(READER.decide("s3tables:GetNamespace", BUCKET, onBucket)).isEqualTo(ALLOWED);
        assertThat(READER.decide("s3tables:GetTableData", BUCKET + "/table/1", onBucket))
                .isEqualTo(ALLOWED);
        assertThat(READER.decide("s3tables:PutTableData", BUCKET + "/table/1", onBucket, onRole))
                .isEqualTo(NOT_ALLOWED);
        assertThat(IamRequest.byRole(ROLES + "other").decide("s3tables:GetTableData", BUCKET + "/table/1", onBucket))
                .isEqualTo(NOT_ALLOWED);
        for (String resource : List.of(
                "catalog",
                "catalog/s3tablescatalog",
                "catalog/s3tablescatalog/sales",
                "database/s3tablescatalog/sales/shop",
                "table/s3tablescatalog/sales/shop/orders")) {
            assertThat(Stream.of("GetCatalog", "GetDatabase", "GetTable")
                            .map(action -> READER.decide("glue:" + action, GLUE + resource, onRole)))
                    .as(resource)
                    .containsOnly(ALLOWED);
        }
        assertThat(READER.decide("glue:GetTable", GLUE + "table/s3tablescatalog/payroll/staff/pay", onRole))
                .isEqualTo(NOT_ALLOWED);
        assertThat(onRole.toString()).doesNotContain("kms:", "s3tables:");
        assertThat(reply.get("command").asString()).endsWith(BUCKET + " --resource-policy '" + onBucket + "'");
    }

    @Test
    void aKeyAndAnotherAccountAddToTheRolesPolicy() {
        JsonNode onRole = policies(BUCKET, "arn:aws:iam::444455556666:role/auditor", "kmsKeyArn", BROUGHT_KEY)
                .ok()
                .json()
                .get("iamPolicy");

        assertThat(Stream.of("kms:Decrypt", "kms:GenerateDataKey")
                        .map(action -> READER.decide(action, BROUGHT_KEY, onRole)))
                .containsOnly(ALLOWED);
        assertThat(READER.decide("kms:Decrypt", BROUGHT_KEY + "-2", onRole)).isEqualTo(NOT_ALLOWED);
        assertThat(READER.decide("s3tables:GetTableData", BUCKET + "/table/1", onRole))
                .isEqualTo(ALLOWED);
    }

    @Test
    void awsOwnBucketAndWildcardsAreRefused() {
        policies(BUCKET.replace("sales", "aws-s3"), READER.principal())
                .isProblem(400, "invalid-parameter", "belongs to AWS");
        policies(BUCKET.replace("sales", "*"), READER.principal())
                .isProblem(400, "invalid-parameter", "tableBucketArn");
        policies(BUCKET, ROLES + "a'; echo").isProblem(400, "invalid-parameter", "roleArn");
    }

    private static Reply policies(String bucket, String role, String... more) {
        return RunningService.demo()
                .owner()
                .get(
                        "/v1/table-buckets/reader-policies",
                        Stream.concat(Stream.of("tableBucketArn", bucket, "roleArn", role), Stream.of(more))
                                .toArray(String[]::new));
    }
}
