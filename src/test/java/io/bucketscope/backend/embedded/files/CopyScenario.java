package io.bucketscope.backend.embedded.files;

import io.bucketscope.support.Client;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A service on an empty directory, and a new bucket for each test to write rows for. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class CopyScenario {

    private final AtomicInteger buckets = new AtomicInteger();
    Path root;
    String bucket;
    Client owner;

    @AutoClose
    RunningService service;

    String[] settings() {
        return new String[0];
    }

    @BeforeAll
    void start(@TempDir Path directory) {
        root = directory.resolve("size=7").resolve("my [tables]");
        root.toFile().mkdirs();
        service = RunningService.onFiles(Clock.systemUTC(), root, settings());
        owner = service.owner();
    }

    @BeforeEach
    void newBucket() {
        bucket = "copy-" + buckets.incrementAndGet();
    }

    /** The objects k{from} up to, but without, k{to}. Each was written as many minutes into December as its number. */
    String objects(int from, int to) {
        return """
                select '%s' bucket, 'k' || i "key", '1' sequence_number, null::varchar version_id, false is_delete_marker,
                    10::bigint size, timestamp '2026-12-01' + to_minutes(i) last_modified_date, 'STANDARD' storage_class
                from range(%d, %d) t(i)""".formatted(bucket, from, to);
    }

    /** The journal's records of those writes. */
    String creations(int from, int to) {
        return "select *, 'CREATE' record_type, last_modified_date record_timestamp from (" + objects(from, to) + ")";
    }

    void write(String name, String select) {
        ParquetFiles.write(file(name), select);
    }

    Path file(String name) {
        return root.resolve("b_" + bucket).resolve(name);
    }

    String path(String question) {
        return "/v1/buckets/" + bucket + "/" + question;
    }

    Reply ask(String question, String... parameters) {
        return owner.waiting().get(path(question), parameters);
    }

    long count(String... parameters) {
        return objectsIn(ask("inventory/summary", parameters));
    }

    static long objectsIn(Reply summary) {
        return summary.row().required("objects").asLong();
    }
}
