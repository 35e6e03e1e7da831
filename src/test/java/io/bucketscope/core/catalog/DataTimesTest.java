package io.bucketscope.core.catalog;

import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.Note;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.support.Client;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataTimesTest extends AwsScenario {

    private Instant minute;
    private Instant watermarksHour;

    @BeforeEach
    void anInventoryThatLags() {
        clock.advance(Duration.ofSeconds(10 * 60 + 7));
        minute = clock.instant().truncatedTo(MINUTES);
        script.watermark = minute.minus(3, HOURS);
        watermarksHour = script.watermark.truncatedTo(HOURS);
        script.rows = List.of();
    }

    @Test
    void onAwsALiveAnswerIsOfNowAndTheOthersOfTheWatermark() {
        assertThat(asOf(owner.get(path("inventory/objects")))).isEqualTo(minute);
        assertThat(asOf(owner.get(path("inventory/objects"), "freshness", "inventory")))
                .isEqualTo(watermarksHour);
        assertThat(asOf(owner.get(path("annotations")))).isEqualTo(watermarksHour);
        assertThat(asOf(owner.get(path("annotations/names"), "versions", "all")))
                .isEqualTo(watermarksHour);
        assertThat(aws.athena().queries()).as("one look-up serves them all").hasSize(5);
    }

    @Test
    void freeSqlIsAsOldAsTheOldestTableThatItNames() {
        owner.get(path("inventory/objects")).ok();

        assertThat(asOf(owner.sql("bucket", bucket.name, "select 1 from journal")))
                .isEqualTo(minute);
        assertThat(asOf(owner.sql("bucket", bucket.name, "select 1 from journal, inventory")))
                .isEqualTo(watermarksHour);
    }

    @Test
    void onStorageLensItIsOfTheNewestReportWhichIsLookedUpOnceAnHour() {
        aws.lens().add("dated", AwsStandIn.REGION, FakeLens.FREE + FakeLens.EXPORT);
        aws.glue().namespaces.put("lens_dated_exp", List.of("default_storage_metrics"));
        script.lastReport = "2026-11-17";

        owner.sql("lens", "dated", "select 1 from default_storage_metrics").ok();
        Reply reply = owner.sql("lens", "dated", "select 2 from default_storage_metrics")
                .ok();

        assertThat(reply.text("/dataSource") + " " + reply.text("/dataAsOf")).isEqualTo("lens 2026-11-17T00:00:00Z");
        assertThat(aws.athena().queries()).hasSize(3);
    }

    @Test
    void aLensTableThatStoppedEarlierDatesAStatementThatNamesIt(@TempDir Path directory) {
        Map.of("default_storage_metrics", 9, "bucket_property_metrics", 4)
                .forEach((table, days) -> ParquetFiles.write(
                        directory.resolve("lens_copy_exp").resolve(table).resolve("part.parquet"),
                        """
                        select 'copy' configuration_id, timestamp '2026-11-01' + to_days(day::int) report_time,
                               'BUCKET' record_type, 'media' bucket_name
                        from range(%d) t (day)""".formatted(days)));
        try (RunningService files = RunningService.onFiles(clock, directory)) {
            Client client = files.owner().waiting();
            String count = "select count(*) from default_storage_metrics";

            assertThat(client.sql("lens", "copy", count).ok().text("/dataAsOf")).isEqualTo("2026-11-09T00:00:00Z");
            assertThat(client.sql("lens", "copy", count + ", bucket_property_metrics")
                            .ok()
                            .text("/dataAsOf"))
                    .isEqualTo("2026-11-04T00:00:00Z");
        }
    }

    @Test
    void withoutAJournalToAskATableIsTakenToLagByItsUsualHour() {
        bucket.table("Journal", "FAILED");

        assertThat(asOf(owner.get(path("inventory/objects"), "freshness", "inventory")))
                .isEqualTo(minute.minus(1, HOURS));
        assertThat(aws.athena().queries()).hasSize(1);
    }

    @Test
    void nothingTellsWhenADisabledTableWasFrozen() {
        bucket.table("Inventory", "DISABLED").table("Annotation", "DISABLED");

        Stream.of("inventory/objects?", "inventory/objects?freshness=inventory&", "annotations?versions=all&")
                .map(question -> owner.get(path(question + "allowPartial=true")).ok())
                .forEach(reply ->
                        assertThat(reply.json().required("dataAsOf").isNull()).isTrue());
    }

    @Test
    void aListingIsOfTheTimeItBegan() {
        bucket.withoutMetadata();

        Reply reply = owner.get(summary()).ok();

        assertThat(reply.text("/dataSource")).isEqualTo("listing");
        assertThat(Instant.parse(reply.text("/dataAsOf"))).isBetween(minute, clock.instant());
    }

    @Test
    void aCopyIsAsOldAsItsNewestRow(@TempDir Path directory) {
        RandomHistory history = RandomHistory.of("copy", 1);
        ParquetFiles.write(directory, history.tables());
        try (RunningService files = RunningService.onFiles(clock, directory)) {
            Client client = files.owner().waiting();

            assertThat(asOf(client.get("/v1/buckets/copy/inventory/summary")))
                    .isEqualTo(newest(history.events().stream().map(Event::time)));
            assertThat(asOf(client.get("/v1/buckets/copy/inventory/summary", "freshness", "inventory")))
                    .isEqualTo(newest(history.tables().inventory().stream().map(Version::lastModified)));
            assertThat(asOf(client.get("/v1/buckets/copy/annotations")))
                    .isEqualTo(newest(history.tables().notes().stream().map(Note::lastModified)));
        }
    }

    @Test
    void theDemosHistoryEndsAtStartUp() {
        RunningService demo = RunningService.demo();
        String summary = "/v1/buckets/example-media/inventory/summary";

        Instant live = asOf(demo.owner().waiting().get(summary));

        assertThat(live).isAfterOrEqualTo(Instant.ofEpochMilli(demo.context().getStartupDate()));
        assertThat(asOf(demo.owner().waiting().fresh().get(summary))).isEqualTo(live);
        assertThat(asOf(demo.owner().waiting().get(summary, "freshness", "inventory")))
                .isBefore(live);
    }

    private static Instant asOf(Reply reply) {
        assertThat(reply.ok().text("/dataSource")).isEqualTo("metadata");
        return Instant.parse(reply.text("/dataAsOf"));
    }

    private static Instant newest(Stream<Instant> times) {
        return times.max(Comparator.naturalOrder()).orElseThrow();
    }
}
