package io.bucketscope.backend.embedded.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangingFilesTest extends QueuedScenario {

    private static final String COUNT = "select count(*) objects from inventory";

    @Test
    void aQuestionIsPlannedAgainForTheNewFiles() throws IOException {
        write("inventory/part-0.parquet", objects(0, 1000));
        write("journal/part.parquet", creations(0, 1000));

        // The old plan would replay the journal, and so bring back the objects that are gone.
        Reply reply = changedWhileWaiting(() -> owner.async().get(path("inventory/summary")), () -> {
            write("inventory/part-0.parquet", objects(0, 500));
            write("inventory/part-1.parquet", objects(2000, 2100));
        });

        assertThat(objectsIn(reply)).isEqualTo(600);
        assertThat(reply.text("/dataAsOf")).startsWith("2026-12-02T10:59");
    }

    @Test
    void soIsABucketsPartOfAQuestionAcrossBuckets() throws IOException {
        write("inventory/part-0.parquet", objects(0, 1000));

        Reply reply = changedWhileWaiting(
                () -> owner.async().get("/v1/inventory/summary", "bucket", bucket, "freshness", "inventory"),
                () -> splitInventory(1200));

        assertThat(objectsIn(reply)).isEqualTo(1200);
    }

    @Test
    void anAnswerIsReusedOnlyUntilItsFilesChange() {
        String[] question = {"bucket", bucket, "freshness", "inventory"};
        write("inventory/part-0.parquet", objects(0, 500));
        assertThat(count("freshness", "inventory")).isEqualTo(500);
        assertThat(ask("inventory/summary", "freshness", "inventory")
                        .json()
                        .findValue("reused")
                        .asBoolean())
                .isTrue();
        owner.waiting().get("/v1/inventory/summary", question).ok();

        write("inventory/part-1.parquet", objects(500, 1000));

        assertThat(count("freshness", "inventory")).isEqualTo(1000);
        assertThat(objectsIn(owner.waiting().get("/v1/inventory/summary", question)))
                .isEqualTo(1000);
    }

    @Test
    void theRevisionOfTheFilesIsNotShown() {
        write("inventory/part.parquet", objects(0, 10));

        assertThat(owner.get("/v1/buckets/" + bucket).ok().json().get("catalog").isNull())
                .isTrue();
        String sql = ask("inventory/summary", "freshness", "inventory").text("/sql");
        assertThat(objectsIn(owner.waiting().sql("bucket", bucket, sql))).isEqualTo(10);
    }

    @Test
    void freeSqlStartsAgainOnTheNewFiles() throws IOException {
        write("inventory/part-0.parquet", objects(0, 1000));

        Reply reply = changedWhileWaiting(() -> owner.async().sql("bucket", bucket, COUNT), () -> splitInventory(1200));

        assertThat(objectsIn(reply)).isEqualTo(1200);
    }

    @Test
    void andNamesANewFileThatCannotBeRead() throws IOException {
        write("inventory/part-0.parquet", objects(0, 1000));

        Reply reply = changedWhileWaiting(
                () -> owner.async().sql("bucket", bucket, COUNT),
                () -> Files.writeString(file("inventory/part-0.parquet"), "PAR1"));

        assertThat(reply.body()).contains("table-failed", "part-0.parquet");
    }

    @Test
    void aFileThatKeepsItsSizeAndTimeIsStillSeenToChange() throws IOException {
        write("inventory/part.parquet", objects(10, 20));
        write("inventory/copy.parquet", objects(20, 30));
        assertThat(count("freshness", "inventory")).isEqualTo(20);

        Path copy = file("inventory/copy.parquet");
        FileTime modified = Files.getLastModifiedTime(copy);
        Files.write(copy, new byte[(int) Files.size(copy)]);
        Files.setLastModifiedTime(copy, modified);

        assertThat(owner.get("/v1/buckets/" + bucket).body()).contains("FAILED", "copy.parquet");
    }

    @Test
    void aCopyThatIsUnderWayIsNotTakenForTheTable() throws IOException {
        write("inventory/part-0.parquet", objects(0, 500));
        write("inventory/part-1.parquet", objects(500, 1000));
        owner.get("/v1/buckets/" + bucket).ok();
        Files.delete(file("inventory/part-1.parquet"));

        CompletableFuture<Reply> reply = owner.getLater(path("inventory/summary"), "freshness", "inventory");
        for (long written = 0; !reply.isDone(); written++) {
            Files.setLastModifiedTime(
                    Files.writeString(file("inventory/.part-1.parquet.tmp"), "PAR1"), FileTime.fromMillis(written));
        }
        assertThat(reply.join().isProblem(503, "table-changing").header("Retry-After"))
                .isNotNull();

        write("inventory/part-1.parquet", objects(500, 1000));
        assertThat(count("freshness", "inventory")).isEqualTo(1000);
    }

    @Test
    void oneBucketsNewFilesHoldUpNoOther(@TempDir Path directory) {
        Path own = directory.resolve("b_" + bucket + "/inventory/part.parquet");
        Path other = directory.resolve("b_other/inventory/part.parquet");
        String othersRows = "select * replace ('other' as bucket) from (%s)".formatted(objects(0, 5));
        ParquetFiles.write(own, objects(0, 10));
        ParquetFiles.write(other, othersRows);
        try (RunningService slow =
                RunningService.onFiles(Clock.systemUTC(), directory, "bucketscope.files.settle-time=50s")) {
            slow.owner().get("/v1/buckets").ok();
            ParquetFiles.write(other, othersRows);
            CompletableFuture<Reply> held = slow.owner().getLater("/v1/buckets/other");

            assertThat(objectsIn(slow.owner().waiting().get(path("inventory/summary"), "freshness", "inventory")))
                    .isEqualTo(10);
            assertThat(slow.owner().get("/v1/buckets").ok().body()).contains(bucket, "other");
            assertThat(held).isNotDone();
        }
    }
}
