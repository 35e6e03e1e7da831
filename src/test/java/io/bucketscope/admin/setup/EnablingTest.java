package io.bucketscope.admin.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.support.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnablingTest extends AwsScenario {

    private static final String ROLE = "arn:aws:iam::111122223333:role/notes";
    private static final String KEY = "arn:aws:kms:us-east-1:111122223333:key/tables";

    @Test
    void aDryRunSaysWhatWillChangeAndThatAwsBillsForIt() {
        bucket.withoutMetadata();

        Reply plan = owner.send("PUT", path("metadata-configuration"), null, "dryRun", "true")
                .ok();

        assertThat(plan.text("/changes/0")).contains("Create", "inventory");
        assertThat(plan.text("/billing/0")).contains("AWS bills");
        assertThat(bucket.changes).isEmpty();
    }

    @Test
    void creatingIsRepeatableAndShowsAtOnce() {
        bucket.withoutMetadata();
        owner.get("/v1/buckets/" + bucket.name).ok();
        String body =
                "{\"journalRetentionDays\": 30, \"annotation\": true, \"annotationRole\": \"%s\", \"kmsKeyArn\": \"%s\"}"
                        .formatted(ROLE, KEY);

        assertThat(List.of(put(body).ok().text("/changed"), put(body).ok().text("/changed")))
                .containsExactly("true", "false");

        assertThat(bucket.changes)
                .singleElement()
                .asString()
                .contains("<Days>30</Days>", ROLE)
                .matches("(.*" + KEY + "){3}.*");
        assertThat(owner.get("/v1/buckets/" + bucket.name).text("/tables/inventory/state"))
                .isEqualTo("BACKFILLING");
    }

    @Test
    void whatTheRequestLeavesOutStaysAsItIs() {
        bucket.retentionDays = 30;

        assertThat(put("{}").ok().json().get("changes")).isEmpty();
        put("{\"inventory\": false}").ok();
        assertThat(bucket.retentionDays).isEqualTo(30);
        put("{\"journalRetentionDays\": 0, \"annotationRole\": \"" + ROLE + "\"}")
                .ok();

        assertThat(bucket.tables).containsEntry("Inventory", "DISABLED").doesNotContainEntry("Annotation", "DISABLED");
        assertThat(bucket.changes).hasSize(3);
        assertThat(bucket.changes.get(1)).contains("DISABLED").doesNotContain("Days");
        assertThat(bucket.annotationRole).isEqualTo(ROLE);
    }

    @Test
    void aRoleAloneDoesNotTurnABilledTableOn() {
        bucket.table("Annotation", "DISABLED");

        put("{\"annotationRole\": \"" + ROLE + "\"}").isProblem(400, "invalid-body", "annotation");
        assertThat(bucket.changes).isEmpty();
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsCause() {
        put("{\"journalRetentionDays\": 3}").isProblem(400, "invalid-body", "7");
        put("{\"kmsKeyArn\": \"alias/x\"}").isProblem(400, "invalid-parameter", "kmsKeyArn");
        service.as("auditor")
                .send("PUT", path("metadata-configuration"), null)
                .isProblem(403, "missing-scope", "admin");
        bucket.asV1();
        put("{\"annotation\": true}").isProblem(400, "invalid-body", "annotationRole");
        put("{\"inventory\": true}").isProblem(409, "v1-configuration");
        bucket.withoutMetadata();
        aws.refuse("CreateBucketMetadataConfiguration", 403, "AccessDenied", "no");
        put("{}").isProblem(502, "aws-access-denied", "s3:CreateBucketMetadataTableConfiguration");
    }

    @Test
    void theCatalogIsRegisteredInIamModeOnce() {
        aws.glue().catalog = null;
        assertThat(owner.send("PUT", "/v1/setup/catalog", null, "dryRun", "true")
                        .ok()
                        .json()
                        .get("changes"))
                .hasSize(1);
        assertThat(aws.glue().catalog).isNull();

        owner.send("PUT", "/v1/setup/catalog", null, "region", "eu-west-1").ok();
        assertThat(owner.send("PUT", "/v1/setup/catalog", null).ok().text("/changed"))
                .isEqualTo("false");

        assertThat(aws.calls("CreateCatalog")).isEqualTo(1);
        assertThat(aws.glue().catalog.toString())
                .contains(
                        "arn:aws:s3tables:eu-west-1:111122223333:bucket/*",
                        "aws:s3tables",
                        "\"AllowFullTableExternalDataAccess\":\"True\"")
                .matches("(.*IAM_ALLOWED_PRINCIPALS){2}.*");
    }

    private Reply put(String body) {
        return owner.json().send("PUT", path("metadata-configuration"), body);
    }
}
