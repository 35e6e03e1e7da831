package io.bucketscope.backend.embedded.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FilesTest {

    private final SimulatedTables tables = RandomHistory.of("original", 2).tables();
    private final String inventory = ParquetFiles.load(tables, TableKind.INVENTORY);
    private final String journal = ParquetFiles.load(tables, TableKind.JOURNAL);
    private final AtomicInteger copies = new AtomicInteger();
    private Path root;
    private String bucket;

    @AutoClose
    private RunningService service;

    @BeforeAll
    void start(@TempDir Path directory) {
        root = directory.resolve("my [tables]");
        ParquetFiles.write(root, tables);
        service = RunningService.onFiles(Clock.systemUTC(), root);
    }

    @BeforeEach
    void newBucket() {
        bucket = "copy." + copies.incrementAndGet();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "user_metadata, size, * exclude (user_metadata, size), 7 as __index_level_0__",
                "* replace (last_modified_date::timestamp_ms as last_modified_date)",
                "* replace (last_modified_date::timestamp_ns as last_modified_date)",
                "* replace (last_modified_date::timestamptz as last_modified_date)",
                "* replace (size::double as size)",
                "* rename (key as \"KEY\", size as \"Size\")",
                "* exclude (kms_key_arn, checksum_algorithm, object_join_key, is_multipart)",
                "* replace (map_entries(object_tags) as object_tags)",
                "* replace (list_transform(map_entries(object_tags), lambda e: [e.key, e.value]) as object_tags)",
                "* replace (to_json(user_metadata)::varchar as user_metadata)"
            })
    void otherWritersFilesReadTheSameEvenBesideEachOther(String columns) {
        for (String table : List.of(inventory, journal)) {
            String directory = table.equals(journal) ? "journal" : "inventory";
            write(
                    directory + "/20261210_unload-0000",
                    "select %s from (%s) where hash(key) %% 2 = 0".formatted(columns, renamed(table)));
            write(directory + "/deep/er/part-1.snappy.parquet", renamed(table) + " where hash(key) % 2 = 1");
        }

        assertSameAsOriginal();
    }

    @Test
    void soDoPartitionedCopiesWithTheirWritersLeftovers() throws IOException {
        write("inventory/part.parquet", renamed(inventory));
        for (String type : List.of("CREATE", "DELETE", "UPDATE_METADATA", "CREATE_ANNOTATION")) {
            write(
                    "journal/record_type=" + type + "/part.parquet",
                    "select * exclude (record_type) from (%s) where record_type = '%s'"
                            .formatted(renamed(journal), type));
        }
        Files.createDirectories(file("journal/_temporary"));
        for (String leftover : List.of("_SUCCESS", ".part.parquet.crc", ".DS_Store", "_temporary/half", "x_$folder$")) {
            Files.writeString(file("journal/" + leftover), "not Parquet");
        }

        assertSameAsOriginal();
    }

    @Test
    void tagsWrittenAsAStructOfAllKeysKeepOnlyTheirOwnInTheirOwnCase() throws IOException {
        write(
                "inventory/part.parquet",
                "select '%s' bucket, 'k' \"key\", '1' sequence_number, null version_id, false is_delete_marker, {env: 'prod', team: null::varchar, qqq: 'x'} object_tags"
                        .formatted(bucket));
        // pandas writes members that differ only in case, which DuckDB cannot.
        Path written = file("inventory/part.parquet");
        Files.writeString(written, Files.readString(written, ISO_8859_1).replace("qqq", "Env"), ISO_8859_1);

        assertThat(ask("inventory/objects", "freshness", "inventory").row().get("objectTags"))
                .hasToString("{\"env\":\"prod\",\"Env\":\"x\"}");
    }

    @Test
    void anUnreadableFileIsNamedUntilItIsRemoved() throws IOException {
        write("inventory/part.parquet", renamed(inventory));
        write("journal/part.parquet", renamed(journal));
        Files.writeString(file("inventory/cut-off.parquet"), "PAR1 and no more");

        assertThat(ask("inventory/summary")
                        .isProblem(409, "table-failed", "inventory/cut-off.parquet")
                        .body())
                .doesNotContain(root.toString());
        ask("journal/events", "since", "0").ok();

        Files.delete(file("inventory/cut-off.parquet"));
        assertSameAsOriginal();
    }

    @Test
    void soIsTheOnlyFileOfABucket() throws IOException {
        Files.createDirectories(file("inventory"));
        Files.createFile(file("inventory/empty.parquet"));

        ask("inventory/summary").isProblem(409, "table-failed", "empty.parquet");
    }

    @Test
    void soIsOneWhoseValuesFailOnlyWhenTheyAreRead() {
        write("inventory/good.parquet", renamed(inventory));
        write(
                "inventory/bad.parquet",
                "select '%s' bucket, 'other' \"key\", '1' sequence_number, null version_id, false is_delete_marker, 'large' size"
                        .formatted(bucket));

        ask("inventory/summary", "freshness", "inventory").isProblem(409, "table-failed", "bad.parquet");
    }

    @Test
    void soIsOneWithoutAnEssentialColumn() {
        write("inventory/part.parquet", "select * exclude (sequence_number) from (" + renamed(inventory) + ")");

        ask("inventory/summary").isProblem(409, "table-failed", "part.parquet", "sequence_number");
    }

    @Test
    void twoExportsOfTheInventoryAreNotCountedTwice() {
        write("inventory/monday.parquet", renamed(inventory));
        write("inventory/tuesday.parquet", renamed(inventory));

        ask("inventory/summary", "freshness", "inventory").isProblem(409, "table-failed", "more than once");
    }

    @Test
    void aJournalOlderThanTheInventoryChangesNothingInIt() {
        write(
                "inventory/part.parquet",
                "select '%s' bucket, 'k' \"key\", '2' sequence_number, null version_id, false is_delete_marker, 20 size"
                        .formatted(bucket));
        write(
                "journal/part.parquet",
                "select '%s' bucket, 'k' \"key\", '1' sequence_number, null version_id, false is_delete_marker, 10 size, 'CREATE' record_type, now() record_timestamp"
                        .formatted(bucket));

        assertThat(ask("inventory/objects").column("size")).containsExactly("20");
    }

    @Test
    void aMissingTableIsAProblemThatOffersTheOtherWay() {
        write("inventory/part.parquet", renamed(inventory));

        ask("inventory/summary").isProblem(409, "table-missing", "freshness=inventory");
        ask("journal/events").isProblem(409, "table-missing", "Copy the journal");
    }

    @Test
    void aV1JournalIsFoundUnderItsOwnName() {
        ParquetFiles.write(root.resolve("aws_s3_metadata/my_journal/part.parquet"), renamed(journal));

        assertThat(rows(bucket, "journal/events", "since", "0"))
                .isEqualTo(rows("original", "journal/events", "since", "0"));
    }

    @Test
    void aWindowAfterTheCopyEndsIsRefused() {
        service.owner().get("/v1/buckets/original/journal/events").isProblem(409, "window-not-covered", "ends at");
    }

    private void assertSameAsOriginal() {
        assertThat(rows(bucket, "inventory/objects", "versions", "all"))
                .isNotEmpty()
                .isEqualTo(rows("original", "inventory/objects", "versions", "all"));
        assertThat(rows(bucket, "journal/events", "since", "0"))
                .isNotEmpty()
                .isEqualTo(rows("original", "journal/events", "since", "0"));
    }

    private List<JsonNode> rows(String name, String question, String... parameters) {
        return service.owner().allRows("/v1/buckets/" + name + "/" + question, parameters);
    }

    private Reply ask(String question, String... parameters) {
        return service.owner().get("/v1/buckets/" + bucket + "/" + question, parameters);
    }

    private String renamed(String table) {
        return "select * replace ('%s' as bucket) from %s".formatted(bucket, table);
    }

    private void write(String name, String select) {
        ParquetFiles.write(file(name), select);
    }

    private Path file(String name) {
        return root.resolve("b_" + bucket.replace('.', '_')).resolve(name);
    }
}
