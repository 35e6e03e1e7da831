package io.bucketscope.feature.journal;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time that the journal does not cover must not pass for time in which nothing happened. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CoveredWindowTest {

    private static final Instant FIRST = Instant.parse("2026-03-01T10:00:00Z");
    private static final Instant LAST = Instant.parse("2026-03-05T10:00:00Z");
    private static final Content FILE = new Content(1, "etag", "STANDARD", null, Map.of(), Map.of());

    @AutoClose
    private RunningService service;

    @BeforeAll
    void start(@TempDir Path directory) {
        for (String name : List.of("stopped", "overtaken")) {
            SimulatedBucket bucket = new SimulatedBucket(name, new Random(1));
            bucket.setVersioning(Versioning.ENABLED);
            bucket.put(Actor.LIFECYCLE, FIRST, "a", FILE);
            bucket.delete(Actor.LIFECYCLE, LAST, "a");
            List<Event> copied = List.copyOf(bucket.journal());
            if (name.equals("overtaken")) {
                bucket.put(Actor.LIFECYCLE, LAST.plus(Duration.ofDays(1)), "a", FILE);
            }
            ParquetFiles.write(directory, new SimulatedTables(name, bucket.versions(), copied, List.of()));
        }
        service = RunningService.onFiles(Clock.fixed(LAST.plus(Duration.ofDays(9)), ZoneOffset.UTC), directory);
    }

    @ParameterizedTest
    @ValueSource(strings = {"events", "activity", "requesters", "anomalies", "recovery-plan", "recovery-plan/totals"})
    void anAnswerIsAboutThePartOfItsWindowThatIsCoveredAndThereMustBeOne(String question) {
        String path = "/v1/buckets/stopped/journal/" + question;

        Reply partly = service.owner().get(path, "since", "60d");

        assertThat(partly.warnings()).contains("before-first-record", "after-last-record");
        assertThat(Stream.of("/parameters/since", "/parameters/until", "/dataAsOf", "/dataSource")
                        .map(partly::text))
                .containsExactly(FIRST.toString(), "2026-03-05T10:00:00.000001Z", LAST.toString(), "metadata");
        service.owner()
                .get(path, "since", "7d")
                .isProblem(409, "window-not-covered", LAST.toString(), "since=2026-03-04T10:00:00Z");
        service.owner()
                .get(path, "since", "60d", "until", "30d")
                .isProblem(409, "window-not-covered", FIRST.toString());
        assertThat(service.owner()
                        .get(path, "since", "2026-03-02", "until", "2026-03-03")
                        .warnings())
                .doesNotContain("before-first-record", "after-last-record");
    }

    @Test
    void aPlanIsRefusedIfTheInventoryKnowsOfLaterChanges() {
        service.owner()
                .get("/v1/buckets/overtaken/journal/recovery-plan", "since", "60d")
                .isProblem(409, "window-not-covered", "Copy the journal again");
    }
}
