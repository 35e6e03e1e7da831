package io.bucketscope.backend.aws.s3metadata;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableStatesTest extends AwsScenario {

    private static final List<List<String>> NO_ROWS = List.of();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Inventory | BACKFILLING | table-backfilling | allowPartial=true
            Inventory | DISABLED    | table-disabled    | {"inventory": true}
            Inventory | CREATING    | table-not-ready   | Wait
            Inventory | NEW_TO_US   | table-not-ready   | NEW_TO_US
            Inventory | FAILED      | table-failed      | AccessDeniedWritingToTable
            Journal   | FAILED      | table-failed      | freshness=inventory
            """)
    void aTableThatIsNotWholeGivesNoNumber(String table, String status, String code, String advice) {
        bucket.table(table, status);

        owner.get(summary()).isProblem(409, code, advice);
        assertThat(aws.athena().queries()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"BACKFILLING, table-backfilling", "DISABLED, table-disabled"})
    void allowPartialAnswersWithAWarningThatStreamsCarryToo(String status, String warning) {
        bucket.table("Inventory", status);

        Reply reply = owner.get(summary(), "allowPartial", "true");

        assertThat(reply.warnings()).containsExactly(warning);
        assertThat(owner.get(reply.execution() + "/results", "format", "csv").header("Bucketscope-Warnings"))
                .isEqualTo(warning);
    }

    @Test
    void aV1ConfigurationAnswersFromItsJournalInTheCustomersTableBucket() {
        bucket.asV1();
        aws.glue().absentColumns = Set.of("annotation", "object_join_key");
        script.rows = NO_ROWS;

        Reply events = owner.get(path("journal/events"));

        assertThat(events.warnings()).isEmpty();
        assertThat(question(1).sql)
                .contains("\"s3tablescatalog/my-tables\".\"aws_s3_metadata\".\"my_journal\"")
                .doesNotContain("\"annotation\"");
        owner.get(summary()).isProblem(409, "table-missing", "V1");
        assertThat(owner.get(summary(), "allowPartial", "true").warnings()).containsExactly("journal-only");
    }

    @Test
    void aTableThatWasNeverEnabledIsMissingAndIsNeverQueried() {
        bucket.table("Inventory", "NEVER_ENABLED").table("Annotation", "NEVER_ENABLED");

        Reply status = owner.get("/v1/buckets/" + bucket.name);
        assertThat(status.json().get("tables").findValuesAsString("state"))
                .containsExactly("ACTIVE", "MISSING", "MISSING");
        assertThat(owner.get(path("tables")).json().get("tables")).hasSize(1);
        owner.get(summary()).isProblem(409, "table-missing", "is not enabled");
        owner.get(summary(), "allowPartial", "true", "freshness", "inventory").isProblem(409, "table-missing");
        owner.get(path("annotations"), "allowPartial", "true").isProblem(409, "table-missing");

        Reply partial = owner.get(summary(), "allowPartial", "true");
        assertThat(partial.warnings()).containsExactly("journal-only");
        assertThat(partial.text("/sql")).doesNotContain(".\"inventory\"");
    }

    @Test
    void aTableThatIsSwitchedOffStopsAnsweringWithinFifteenSeconds() {
        owner.get(summary()).ok();
        bucket.table("Inventory", "DISABLED");

        clock.advance(Duration.ofSeconds(16));

        owner.fresh().get(summary()).isProblem(409, "table-disabled");
    }

    @Test
    void anUnknownStatusIsShownAsItCameAndIsNotTrusted() {
        bucket.table("Inventory", "REBUILDING");

        assertThat(owner.get("/v1/buckets/" + bucket.name).text("/tables/inventory/state"))
                .isEqualTo("REBUILDING");
        assertThat(owner.get(path("tables")).text("/tables/1/state")).isEqualTo("REBUILDING");
        owner.get(summary(), "allowPartial", "true").isProblem(409, "table-not-ready", "REBUILDING");
        assertThat(aws.athena().queries()).isEmpty();
    }

    @Test
    void v1IsToldByTheTableBucketsTypeAndNotByItsName() {
        bucket.table("Inventory", "NEVER_ENABLED").tableBucket = "aws-s3-second";

        assertThat(owner.get(summary()).is(409).text("/fix")).doesNotContain("V1");
        owner.json()
                .send("PUT", path("metadata-configuration"), "{\"inventory\": true}")
                .ok();
        assertThat(bucket.tables).containsEntry("Inventory", "BACKFILLING");
    }

    @Test
    void theWatermarkIsALiteralThatIsLookedUpOnceAnHour() {
        owner.get(summary()).ok();
        owner.get(summary(), "prefix", "a").ok();
        assertThat(question(2).sql).contains("\"record_timestamp\" >= timestamp '2026-12-10 22:45:00'");
        assertThat(aws.athena().queries()).hasSize(3);

        script.watermark = null;
        clock.advance(Duration.ofHours(1));
        owner.get(summary()).ok();
        assertThat(question(3).sql)
                .as("without a watermark the whole journal is replayed")
                .doesNotContain(">= timestamp");
    }

    @Test
    void aBucketThatNeverHadVersioningSkipsTheVersionColumnUnlessThatIsUnknown() {
        bucket.versioning(Versioning.NEVER_ENABLED);
        assertThat(owner.get(summary()).text("/sql")).doesNotContain("version_id");

        bucket = aws.s3().bucket("secretive").versioning(Versioning.NEVER_ENABLED);
        aws.refuse("GetBucketVersioning", 403, "AccessDenied", "no");
        assertThat(owner.get(summary()).text("/sql")).contains("version_id");
    }

    @Test
    void aWindowFromBeforeTheFirstRecordIsFlagged() {
        script.rows = NO_ROWS;

        assertThat(owner.get(path("journal/activity"), "since", "2026-12-01").warnings())
                .containsExactly("before-first-record");
        assertThat(owner.get(path("journal/activity"), "since", "2026-12-02").warnings())
                .isEmpty();
    }

    @Test
    void soIsOneFromBeforeWhatTheJournalKeeps() {
        script.rows = NO_ROWS;
        script.firstRecord = "2020-01-01 00:00:00.000";
        bucket.retentionDays = 7;

        assertThat(owner.get(path("journal/events"), "since", "8d").warnings()).containsExactly("before-first-record");
        assertThat(owner.get(path("journal/events"), "since", "7d").warnings()).isEmpty();
    }

    @Test
    void theStatusSaysHowEachTableStandsAndWhatToDo() {
        bucket.table("Inventory", "FAILED").tables.remove("Annotation");

        Reply status = owner.get("/v1/buckets/" + bucket.name).ok();

        assertThat(Stream.of(
                                "/namespace",
                                "/region",
                                "/versioning",
                                "/tables/journal/state",
                                "/tables/inventory/state",
                                "/tables/annotation/state")
                        .map(status::text))
                .containsExactly(bucket.namespace(), "us-east-1", "ENABLED", "ACTIVE", "FAILED", "MISSING");
        assertThat(status.text("/tables/inventory/error")).startsWith("AccessDeniedWritingToTable");
        assertThat(status.json().get("nextSteps")).hasSize(2);
    }

    @Test
    void withoutS3MetadataThereIsNoJournal() {
        bucket.withoutMetadata();

        owner.get(path("journal/events")).isProblem(409, "table-missing", "Enable S3 Metadata");
        owner.get("/v1/buckets/no-such-bucket/journal/events").isProblem(404, "bucket-not-found");
    }

    @Test
    void bucketsAreListedAcrossS3sPagesAndOurOwn() {
        Stream.of("aaa", "bbb", "ccc", "ddd").forEach(name -> aws.s3().bucket(name).region = "eu-west-1");

        Reply first = owner.get("/v1/buckets", "pageSize", "3");
        Reply second = owner.get("/v1/buckets", "pageSize", "3", "pageToken", first.text("/nextPageToken"));

        assertThat(first.json().findValuesAsString("name")).containsExactly("aaa", "bbb", "ccc");
        assertThat(second.json().findValuesAsString("region")).containsExactly("eu-west-1", "us-east-1");
        assertThat(second.json().get("nextPageToken").isNull()).isTrue();
    }
}
