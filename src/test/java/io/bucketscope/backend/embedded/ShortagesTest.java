package io.bucketscope.backend.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShortagesTest {

    private static final int OBJECTS = 300_000;

    private Path root;
    private DuckDb duckDb;

    @AutoClose
    private RunningService service;

    @BeforeAll
    void start(@TempDir Path directory) {
        root = directory;
        write("large", OBJECTS);
        service = RunningService.onFiles(Clock.systemUTC(), root);
        duckDb = service.context().getBean(DuckDb.class);
        duckDb.run("set threads = 1");
        service.owner().get("/v1/buckets/large").ok();
    }

    @BeforeEach
    void restoreLimits() {
        duckDb.run("set memory_limit = '1GB'; set max_temp_directory_size = '1GB'");
    }

    @Test
    void aPassingLackOfMemoryDoesNotFailATable() {
        duckDb.run("set memory_limit = '2MB'");
        write("later", 100_000);
        ask("later", "summary").join().isProblem(422, "query-too-large", "memory-limit");

        restoreLimits();
        assertThat(ask("later", "summary").join().row().get("objects").asLong()).isEqualTo(100_000);
    }

    @Test
    void questionsThatFitInMemoryOnlyAloneTakeTurns() {
        duckDb.run("set memory_limit = '48MB'");
        ask("large", "prefixes").join().ok();

        List<CompletableFuture<Reply>> together = IntStream.range(0, 4)
                .mapToObj(i -> ask("large", "prefixes", "minSize", String.valueOf(i + 1)))
                .toList();

        assertThat(together).allSatisfy(reply -> assertThat(reply.join().rows()).isNotEmpty());
    }

    @Test
    void aQuestionThatCannotSpillIsToldThatTheDiskIsFull() {
        duckDb.run("set memory_limit = '40MB'; set max_temp_directory_size = '1KB'");

        assertThat(ask("large", "prefixes").join().isProblem(507, "disk-full").body())
                .doesNotContain(duckDb.workDirectory().toString());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void soIsOneWhoseResultCannotBeWritten() {
        EmbeddedFailure failure = catchThrowableOfType(
                EmbeddedFailure.class, () -> duckDb.run(Run.copy("from range(10)", "'/dev/full'")));

        assertThat(failure.isOutOfDiskSpace()).isTrue();
    }

    private CompletableFuture<Reply> ask(String bucket, String question, String... parameters) {
        String[] all = Stream.concat(Stream.of("freshness", "inventory"), Stream.of(parameters))
                .toArray(String[]::new);
        return service.owner().waiting().fresh().getLater("/v1/buckets/" + bucket + "/inventory/" + question, all);
    }

    private void write(String bucket, int objects) {
        ParquetFiles.write(root.resolve("b_" + bucket + "/inventory/part.parquet"), """
                select '%s' bucket, sha256(i::varchar) "key", '1' sequence_number, 'v' version_id, false is_delete_marker,
                    100::bigint size, md5((i // 2)::varchar) e_tag, 'STANDARD' storage_class, false is_multipart,
                    'SSE-S3' encryption_status, timestamp '2026-12-01' last_modified_date
                from range(%d) t(i)""".formatted(bucket, objects));
    }
}
