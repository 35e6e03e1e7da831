package io.bucketscope.admin.setup;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ChecksTest extends AwsScenario {

    @Override
    protected RunningService startService() {
        return standIn.startService(
                FakeWorkgroup.ENCRYPTED,
                "bucketscope.athena.workgroups.eu-west-1=requester_pays",
                "bucketscope.athena.workgroups.eu-west-2=sse_s3");
    }

    @Test
    void aHealthyAccountPassesEveryStep() {
        exportLens("healthy");
        Reply reply = checks();

        assertThat(reply.json().findValuesAsString("name"))
                .containsExactly(
                        "credentials",
                        "region",
                        "workgroup",
                        "encryption",
                        "requester-pays",
                        "catalog",
                        "access-mode",
                        "bucket-configuration",
                        "table-state",
                        "trial-query",
                        "lens");
        assertThat(reply.json().findValuesAsString("result")).containsOnly("PASS");
        assertThat(aws.athena().queries()).hasSize(1);
    }

    @Test
    void withoutCredentialsNothingElseIsTried() {
        aws.refuse("GetCallerIdentity", 403, "InvalidClientTokenId", "no");

        assertOnly("credentials", "FAIL", "aws sso login");
        assertThat(aws.operationsCalled()).containsExactly("GetCallerIdentity");
    }

    @Test
    void eachFaultOfTheWorkgroupIsItsOwnStepInTheBucketsRegion() {
        bucket.region = "eu-west-1";
        assertOnly("requester-pays", "FAIL", "RequesterPaysEnabled=false");
        bucket.region = "eu-west-2";
        assertOnly("encryption", "FAIL", "--region eu-west-2");
    }

    @Test
    void theCatalogMayBeMissingOrUnderLakeFormation() {
        aws.glue().catalog = null;
        assertOnly("catalog", "FAIL", "PUT /v1/setup/catalog");
        aws.glue().governByLakeFormation();
        assertOnly("access-mode", "WARN", "aws lakeformation grant-permissions");
    }

    @Test
    void theBucketMayBeUnconfiguredOrItsTablesNotReady() {
        bucket.table("Inventory", "BACKFILLING");
        assertOnly("table-state", "WARN", "backfill");
        bucket.table("Inventory", "FAILED");
        assertOnly("table-state", "FAIL", "delete-bucket-metadata-configuration");
        bucket.withoutMetadata();
        assertOnly("bucket-configuration", "FAIL", "metadata-configuration");
    }

    @Test
    void theTrialQueryShowsWhatOnlyAthenaCanTell() {
        script.failures.add(new SqlBackend.QueryFailure(
                "FAILED", 1500, false, "Principal does not have any privilege on specified resource"));

        assertOnly("trial-query", "FAIL", "Lake Formation");
    }

    @Test
    void aLensExportMayBePendingOrHiddenByLakeFormation() {
        exportLens("org");
        aws.glue().namespaces.clear();
        assertOnly("lens", "WARN", "48 hours");

        exportLens("org");
        aws.glue().governByLakeFormation();
        aws.glue().ungranted = Set.of("bucket_property_metrics");
        assertThat(lensStep().toString())
                .contains("FAIL", "bucket_property_metrics", "grant-permissions", "lens_org_exp");
    }

    @Test
    void anAccountThatDoesNotUseLensIsStillHealthy() {
        assertThat(lensStep().get("result").asString()).isEqualTo("SKIPPED");

        aws.refuse("ListStorageLensConfigurations", 403, "AccessDenied", "no");
        assertThat(lensStep().toString()).contains("SKIPPED", "s3:ListStorageLensConfigurations");
    }

    private void exportLens(String id) {
        aws.lens().add(id, "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
        aws.glue().namespaces.put("lens_" + id + "_exp", List.of("default_storage_metrics", "bucket_property_metrics"));
    }

    private JsonNode lensStep() {
        return checks().json()
                .get("checks")
                .valueStream()
                .filter(check -> check.get("name").asString().equals("lens"))
                .findFirst()
                .orElseThrow();
    }

    private Reply checks() {
        return owner.get("/v1/setup/checks", "bucket", bucket.name).ok();
    }

    private void assertOnly(String step, String result, String fix) {
        Reply reply = checks();
        List<JsonNode> found = reply.json()
                .get("checks")
                .valueStream()
                .filter(check -> check.get("result").asString().matches("FAIL|WARN"))
                .toList();

        assertThat(found)
                .map(check ->
                        check.get("name").asString() + " " + check.get("result").asString())
                .containsExactly(step + " " + result);
        assertThat(found.get(0).get("fix").asString()).contains(fix);
        assertThat(reply.json().get("ok").asBoolean()).isEqualTo(result.equals("WARN"));
    }
}
