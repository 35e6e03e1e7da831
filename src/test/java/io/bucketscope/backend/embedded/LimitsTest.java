package io.bucketscope.backend.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.support.Client;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {

    private static final String OBJECTS = "/v1/buckets/large/inventory/objects";

    @Test
    void resultsAreCappedAndDeletedWithTheirExecution(@TempDir Path directory) {
        ParquetFiles.write(
                directory.resolve("b_large/inventory/part.parquet"),
                "select 'large' bucket, 'k' || i \"key\", '1' sequence_number, false is_delete_marker, null version_id from range(50000) t(i)");
        try (RunningService service = RunningService.onFiles(
                Clock.systemUTC(),
                directory,
                "bucketscope.embedded.max-result-size=100KB",
                "bucketscope.registry.max-entries=2")) {
            Client owner = service.owner();
            String oldest = owner.get(OBJECTS, "freshness", "inventory").ok().execution();

            owner.get(OBJECTS, "freshness", "inventory", "limit", "all").isProblem(422, "result-too-large");
            owner.get(OBJECTS, "freshness", "inventory", "limit", "5").ok();

            await().untilAsserted(() -> owner.get(oldest).isProblem(410, "result-gone"));
            await().untilAsserted(() -> assertThat(service.context()
                            .getBean(DuckDb.class)
                            .workDirectory()
                            .toFile()
                            .list((folder, name) -> name.endsWith(".csv")))
                    .hasSize(1));
        }
    }
}
