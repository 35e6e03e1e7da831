package io.bucketscope.backend.aws.storagelens;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LensOnAwsTest extends AwsScenario {

    private static final List<String> FREE_TABLES = List.of("bucket_property_metrics", "default_storage_metrics");

    @Override
    protected RunningService startService() {
        return standIn.startService(FakeWorkgroup.ENCRYPTED, "bucketscope.athena.workgroups.eu-west-1=managed");
    }

    @BeforeEach
    void noRows() {
        script.rows = List.of();
    }

    @Test
    void configurationsAreListedFromEveryRegionWithTheirStateAndTier() {
        aws.lens().add("a", "us-east-1", FakeLens.FREE);
        aws.lens().add("b", "us-east-1", FakeLens.ADVANCED + FakeLens.EXPORT);
        aws.lens().add("c", "eu-west-1", FakeLens.FREE + FakeLens.EXPORT);

        assertThat(owner.get("/v1/lens")
                        .ok()
                        .json()
                        .get("configurations")
                        .valueStream()
                        .map(lens -> Stream.of("id", "homeRegion", "export", "tier")
                                .map(field -> lens.get(field).asString())
                                .collect(joining(" "))))
                .containsExactly(
                        "a us-east-1 DISABLED FREE", "b us-east-1 ENABLED ADVANCED", "c eu-west-1 ENABLED FREE");
    }

    @Test
    void aRewrittenIdIsFoundThroughGlueAndQueriedAtHome() {
        aws.lens().add("my.LENS.config", "eu-west-1", FakeLens.FREE + FakeLens.EXPORT);
        Stream.of("lens_my-lens-config_exp", "lens_my-lens-config_exp_0000000", "lens_my-lens-config_exp_3edbcb2")
                .forEach(name -> aws.glue().namespaces.put(name, FREE_TABLES));

        Reply reply = owner.get("/v1/lens/my.LENS.config/bucket-properties").ok();

        assertThat(question(1).region + " " + question(1).database)
                .isEqualTo("eu-west-1 lens_my-lens-config_exp_3edbcb2");
        assertThat(reply.text("/sql")).as("metrics that are off").doesNotContain("rule_count");
    }

    @Test
    void whatIsNotThereYetOrNotCollectedIsSaid() {
        aws.lens().add("off", "us-east-1", FakeLens.FREE);
        aws.lens().add("new", "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
        aws.lens().add("free", "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
        aws.glue().namespaces.put("lens_free_exp", FREE_TABLES);

        owner.get("/v1/lens/off/storage").isProblem(409, "lens-export-off", "PUT /v1/lens/off/export");
        owner.get("/v1/lens/new/storage").isProblem(409, "lens-pending", "48 hours");
        owner.get("/v1/lens/free/activity").isProblem(409, "advanced-tier-needed");
        owner.get("/v1/lens/free/storage", "by", "prefix").isProblem(409, "advanced-tier-needed");
        assertThat(aws.athena().queries()).isEmpty();

        script.lastReport = null;
        owner.get("/v1/lens/free/storage").isProblem(409, "lens-pending");
    }

    @Test
    void whatLakeFormationHidesIsNotPassedOffAsPending() {
        aws.glue().governByLakeFormation();
        aws.glue().ungranted = Set.of("lens_hidden_exp", "bucket_property_metrics");
        for (String id : List.of("hidden", "partly")) {
            aws.lens().add(id, "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
            aws.glue().namespaces.put("lens_" + id + "_exp", FREE_TABLES);
        }

        owner.get("/v1/lens/hidden/storage")
                .isProblem(502, "lake-formation-denied", "grant-permissions", "lens_hidden_exp");
        owner.get("/v1/lens/partly/bucket-properties")
                .isProblem(502, "lake-formation-denied", "bucket_property_metrics", "lens_partly_exp");
        owner.get("/v1/lens/partly/storage").ok();
    }

    @Test
    void aTableFromBeforeAccessTiersIsNotAskedForThem() {
        for (String id : List.of("tiered", "older")) {
            aws.lens().add(id, "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
            aws.glue().namespaces.put("lens_" + id + "_exp", FREE_TABLES);
        }

        assertThat(owner.get("/v1/lens/tiered/storage").ok().text("/sql")).contains("int_access_tier");
        aws.glue().absentColumns = Set.of("int_access_tier");
        assertThat(owner.get("/v1/lens/older/storage").ok().text("/sql")).doesNotContain("int_access_tier");
        assertThat(owner.get("/v1/lens/older/findings").ok().text("/sql")).doesNotContain("int_access_tier");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ListStorageLensConfigurations", "GetStorageLensConfiguration", "GetDatabases", "GetTables"})
    void aRefusedCallIsNamed(String operation) {
        aws.lens().add(operation, "us-east-1", FakeLens.FREE + FakeLens.EXPORT);
        aws.glue().namespaces.put("lens_" + operation.toLowerCase(Locale.ROOT) + "_exp_1234567", FREE_TABLES);
        aws.refuse(operation, 403, "AccessDenied", "no");

        owner.get("/v1/lens/" + operation + "/storage").isProblem(502, "aws-access-denied", ":" + operation);
    }

    @Test
    void turningTheExportOnKeepsEverySettingAndTag() {
        String exclude = "<Exclude><Buckets><Arn>arn:aws:s3:::private</Arn></Buckets></Exclude>";
        String cloudWatch = "<CloudWatchMetrics><IsEnabled>true</IsEnabled></CloudWatchMetrics>";
        String tags = "<Tag><Key>team</Key><Value>data</Value></Tag>";
        aws.lens()
                .configurations
                .put(
                        "org",
                        new FakeLens.Stored(
                                "eu-west-1",
                                "<Id>org</Id>" + FakeLens.ADVANCED + exclude + "<DataExport>" + cloudWatch
                                        + "</DataExport><IsEnabled>true</IsEnabled>",
                                tags));

        Reply dryRun =
                owner.send("PUT", "/v1/lens/org/export", null, "dryRun", "true").ok();
        assertThat(dryRun.text("/billing/0")).contains("AWS bills");
        assertThat(aws.calls("PutStorageLensConfiguration")).isZero();

        assertThat(owner.send("PUT", "/v1/lens/org/export", null).ok().text("/changed"))
                .isEqualTo("true");
        assertThat(owner.send("PUT", "/v1/lens/org/export", null).ok().text("/changed"))
                .isEqualTo("false");
        FakeLens.Stored stored = aws.lens().configurations.get("org");
        assertThat(stored.xml())
                .contains(FakeLens.ADVANCED, exclude, cloudWatch + "<StorageLensTableDestination><IsEnabled>true");
        assertThat(List.of(stored.region(), stored.tags())).containsExactly("eu-west-1", tags);
    }

    @Test
    void aMissingConfigurationIsCreatedInTheFreeTier() {
        service.as("media-team").send("PUT", "/v1/lens/fresh/export", null).isProblem(403, "bucket-not-allowed");
        owner.send("PUT", "/v1/lens/fresh/export", null).ok();

        assertThat(owner.get("/v1/lens").json().at("/configurations/0"))
                .hasToString(
                        "{\"id\":\"fresh\",\"homeRegion\":\"us-east-1\",\"export\":\"ENABLED\",\"tier\":\"FREE\",\"features\":[]}");
    }
}
