package io.bucketscope.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Programs;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the script of docs/programs.md as it is printed there. Needs bash, curl and jq. */
class NightlyExportIT {

    @Test
    void keepsLateAndExpiredEventsOnceEach(@TempDir Path tables, @TempDir Path archive) throws IOException {
        SimulatedTables whole = RandomHistory.of("nightly", 3).tables();
        String journal = ParquetFiles.load(whole, TableKind.JOURNAL);
        Path file = tables.resolve("b_nightly/journal/part.parquet");
        String script = Files.readString(Path.of("docs/programs.md"))
                .replaceFirst("(?s).*## Export the journal every night.*?```sh\n(.*?)```.*", "$1");
        ParquetFiles.write(tables, whole);

        try (RunningService service = RunningService.onFiles(Clock.systemUTC(), tables)) {
            List<JsonNode> everyEvent =
                    service.owner().allRows("/v1/buckets/nightly/journal/events", "since", "0", "limit", "all");
            everyEvent.forEach(event -> event.asObject().remove("removed"));
            // A third of the events, of any age, arrive only after the first night, and by then another third has
            // expired.
            for (String present : List.of("<> 0", "<> 1")) {
                ParquetFiles.write(file, "from %s where hash(sequence_number) %% 3 %s".formatted(journal, present));
                Programs.run(
                        Map.of("URL", service.owner().base(), "KEY", "owner", "BUCKET", "nightly"),
                        "bash",
                        "-c",
                        "cd \"$0\"\n" + script,
                        archive.toString());
            }

            assertThat(everyEvent).hasSizeGreaterThan(50);
            assertThat(Files.readAllLines(archive.resolve("nightly.ndjson")))
                    .map(JsonMapper.shared()::readTree)
                    .containsExactlyInAnyOrderElementsOf(everyEvent);
        }
    }
}
