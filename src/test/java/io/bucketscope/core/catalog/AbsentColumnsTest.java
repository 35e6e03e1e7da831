package io.bucketscope.core.catalog;

import static io.bucketscope.core.catalog.TableKind.ANNOTATION;
import static io.bucketscope.core.catalog.TableKind.INVENTORY;
import static io.bucketscope.core.catalog.TableKind.JOURNAL;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** Whichever column a table lacks, a question is refused by that column's name or has the rows of the whole tables. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AbsentColumnsTest {

    /** Together they use every column that a question can depend on. */
    private static final List<Question> QUESTIONS = Stream.of(
                    reading(
                            Set.of(INVENTORY, JOURNAL),
                            "inventory/summary",
                            "inventory/summary?freshness=inventory",
                            "inventory/objects?versions=all",
                            "inventory/objects?sort=-size&limit=20",
                            "inventory/objects?sort=lastModifiedDate&limit=20",
                            "inventory/objects?missingTag=env&maxSize=1000",
                            "inventory/objects?encryption=NONE&storageClass=STANDARD",
                            "inventory/objects?metadata=env&modifiedAfter=3d",
                            "inventory/prefixes?tag=env",
                            "inventory/duplicates",
                            "inventory/breakdown?by=storageClass",
                            "inventory/breakdown?by=encryption",
                            "inventory/breakdown?by=age",
                            "inventory/breakdown?by=tag:env",
                            "inventory/breakdown?by=metadata:env",
                            "inventory/lifecycle-preview?action=expire&days=1&freshness=inventory",
                            "inventory/lifecycle-preview?action=transition&to=GLACIER&days=1&versions=noncurrent"),
                    reading(
                            Set.of(JOURNAL),
                            "journal/events?since=3d&action=DELETE",
                            "journal/events?since=3d&requester=111122223333&sourceIpAddress=192.0.2.10",
                            "journal/activity?since=3d",
                            "journal/requesters?since=3d"),
                    reading(
                            Set.of(INVENTORY, JOURNAL),
                            "journal/anomalies?since=3d&minEvents=1&factor=1",
                            "journal/recovery-plan?since=3d"),
                    reading(Set.of(INVENTORY, JOURNAL, ANNOTATION), "annotations", "annotations/names"),
                    reading(
                            Set.of(ANNOTATION),
                            "annotations?versions=all&contains=FAILED",
                            "annotations?versions=all&where=$.state"))
            .flatMap(questions -> questions)
            .toList();

    /** The fields that may be null for want of a column, because they only show it or put a price on it. */
    private static final Map<String, String> SHOWN_AS = Map.ofEntries(
            Map.entry("version_id", "versionId|removed"),
            Map.entry("object_version_id", "versionId"),
            Map.entry("size", "size"),
            Map.entry("last_modified_date", "lastModifiedDate"),
            Map.entry("e_tag", "eTag"),
            Map.entry("storage_class", "storageClass|.*Usd|breakEvenMonths|maxBreakEvenMonths"),
            Map.entry("encryption_status", "encryptionStatus"),
            Map.entry("object_tags", "objectTags"),
            Map.entry("user_metadata", "userMetadata"),
            Map.entry("annotation", "annotationName"),
            Map.entry("text_value", "textValue"),
            Map.entry("requester", "requester"),
            Map.entry("source_ip_address", "sourceIpAddress"),
            Map.entry("request_id", "requestId"));

    private static final Set<String> OF_VERSIONS = Set.of("version_id", "is_delete_marker");

    /** The seeds of histories without versioning, with it, and with it switched back and forth. */
    private static final long UNVERSIONED = 0;

    private static final long VERSIONED = 1;
    private static final long SWITCHED = 2;

    private record Question(String path, Set<TableKind> reads) {}

    /** @param tables the names under which SQL finds them */
    private record Whole(Map<TableKind, String> tables, Map<Question, JsonNode> answers) {}

    private final Map<Long, Whole> wholes = new HashMap<>();
    private final AtomicInteger copies = new AtomicInteger();
    private Path root;
    private String bucket;

    @AutoClose
    private RunningService service;

    @BeforeAll
    void answerFromWholeTables(@TempDir Path directory) throws IOException {
        root = directory;
        service = RunningService.onFiles(
                Clock.fixed(RandomHistory.START.plus(Duration.ofDays(5)), ZoneOffset.UTC),
                directory,
                "bucketscope.files.settle-time=0s");
        for (long seed : List.of(UNVERSIONED, VERSIONED, SWITCHED)) {
            RandomHistory history = RandomHistory.of("whole-" + seed, seed);
            Whole whole = new Whole(new EnumMap<>(TableKind.class), new HashMap<>());
            wholes.put(seed, whole);
            Arrays.stream(TableKind.values())
                    .forEach(kind -> whole.tables().put(kind, ParquetFiles.load(history.tables(), kind)));
            copy(seed, Map.of(), false);
            QUESTIONS.forEach(question ->
                    whole.answers().put(question, ask(question.path()).ok().json()));
            removeCopy();
        }
    }

    @AfterEach
    void removeCopy() throws IOException {
        FileSystemUtils.deleteRecursively(root.resolve("b_" + bucket));
    }

    /** What tells versions apart is dropped from every history, and any other column from a seeded one. */
    static Stream<Arguments> optionalColumns() {
        Random random = new Random(12);
        List<Arguments> cases = new ArrayList<>();
        for (TableKind kind : TableKind.values()) {
            kind.columns().stream()
                    .filter(column -> !column.essential())
                    .map(TableColumn::name)
                    .forEach(column -> Stream.of(false, true)
                            .forEach(inSomeFiles -> (OF_VERSIONS.contains(column)
                                            ? LongStream.of(UNVERSIONED, VERSIONED, SWITCHED)
                                            : LongStream.of(random.nextInt(3)))
                                    .forEach(seed -> cases.add(Arguments.of(kind, column, inSomeFiles, seed)))));
        }
        return cases.stream();
    }

    @ParameterizedTest(name = "{0} without {1}, only in some files: {2}, seed {3}")
    @MethodSource("optionalColumns")
    void anAnswerIsRightOrRefused(TableKind kind, String column, boolean inSomeFiles, long seed) {
        copy(seed, Map.of(kind, column), inSomeFiles);

        for (Question question : QUESTIONS) {
            JsonNode whole = wholes.get(seed).answers().get(question);
            boolean mayMatter =
                    OF_VERSIONS.contains(column) || whole.get("sql").asString().contains('"' + column + '"');
            if (!question.reads().contains(kind) || (inSomeFiles && !mayMatter)) {
                continue;
            }
            Reply reply = ask(question.path());
            if (mayMatter && reply.status() == 409) {
                // Without their ids, an inventory's versions cannot be told from two exports in one directory.
                boolean unreadable = kind == INVENTORY && column.equals("version_id") && seed != UNVERSIONED;
                reply.isProblem(409, unreadable ? "table-failed" : "column-missing", column, kind.label() + " table");
            } else {
                assertSameRows(
                        question, reply.rows(), whole.get("rows").valueStream().toList(), column);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INVENTORY  | size              | inventory/objects
            INVENTORY  | object_tags       | inventory/objects?minSize=1
            INVENTORY  | storage_class     | inventory/summary
            INVENTORY  | storage_class     | inventory/lifecycle-preview?action=expire&days=1
            INVENTORY  | object_join_key   | annotations?versions=all
            JOURNAL    | is_delete_marker  | inventory/summary?freshness=inventory
            JOURNAL    | object_join_key   | annotations?freshness=inventory
            ANNOTATION | text_value        | annotations?extract=$.state
            """)
    void aColumnThatDecidesNothingIsNoReasonToRefuse(TableKind kind, String column, String question) {
        copy(VERSIONED, Map.of(kind, column), false);

        assertThat(ask(question).rows()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "INVENTORY, version_id",
        "INVENTORY, is_delete_marker",
        "JOURNAL, version_id",
        "JOURNAL, is_delete_marker"
    })
    void versionsNeedNoColumnsWhereTheOtherTableShowsThatThereAreNone(TableKind kind, String column) {
        copy(UNVERSIONED, Map.of(kind, column), false);

        ask("inventory/summary").ok();
    }

    @Test
    void aBucketDoesNotPassForUnversionedBecauseNoTableCouldShowItsVersions() {
        String both = "version_id, is_delete_marker";
        copy(UNVERSIONED, Map.of(INVENTORY, both, JOURNAL, both), false);

        ask("inventory/summary")
                .isProblem(409, "column-missing", "is_delete_marker", "copy the journal table and the inventory table");
    }

    @Test
    void theInventoryAloneIsOfferedOnlyWhereItWouldAnswer() throws IOException {
        copy(VERSIONED, Map.of(JOURNAL, "size"), false);
        ask("inventory/summary").isProblem(409, "column-missing", "freshness=inventory");
        removeCopy();

        copy(VERSIONED, Map.of(JOURNAL, "size", INVENTORY, "size"), false);
        assertThat(ask("inventory/summary").is(409).body()).doesNotContain("freshness");
    }

    @Test
    void currentAnnotationsNeedAnInventory() throws IOException {
        copy(VERSIONED, Map.of(), false);
        FileSystemUtils.deleteRecursively(root.resolve("b_" + bucket).resolve("inventory"));

        ask("annotations").isProblem(409, "table-missing", "inventory", "versions=all");
        ask("annotations/names").isProblem(409, "table-missing", "versions=all");
        assertThat(ask("annotations?versions=all").rows()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INVENTORY  | object_join_key  | object_join_key
            JOURNAL    | object_join_key  | object_join_key
            JOURNAL    | is_delete_marker | is_delete_marker
            JOURNAL    | version_id       | version_id
            ANNOTATION | size, text_value | size
            """)
    void anObjectsOwnAnnotationsAreRefusedLikewise(TableKind kind, String columns, String named) {
        copy(VERSIONED, Map.of(kind, columns), false);

        ask("object-annotations?key=null").isProblem(409, "column-missing", named);
    }

    @Test
    void soIsFreeSqlThatNamesTheColumn() {
        copy(VERSIONED, Map.of(INVENTORY, "size"), true);

        service.owner()
                .sql("bucket", bucket, "select sum(SIZE) from inventory")
                .isProblem(409, "column-missing", "size");
        service.owner().sql("bucket", bucket, "select sum(size) from journal").ok();
    }

    private static void assertSameRows(Question question, List<JsonNode> rows, List<JsonNode> whole, String column) {
        assertThat(rows).as(question.path()).hasSameSizeAs(whole);
        // An annotation's sequence number only orders those of one key and name.
        Comparator<JsonNode> order =
                Comparator.comparing(row -> column.equals("sequence_number") ? row.toString() : "");
        List<JsonNode> actual = rows.stream().sorted(order).toList();
        List<JsonNode> expected = whole.stream().sorted(order).toList();
        IntStream.range(0, actual.size())
                .forEach(index -> expected.get(index).forEachEntry((field, value) -> {
                    JsonNode cell = actual.get(index).get(field);
                    boolean unknown = cell.isNull() && field.matches(SHOWN_AS.getOrDefault(column, ""));
                    // The order of a floating-point sum depends on the files.
                    boolean same = (cell.isFloatingPointNumber() && value.isNumber())
                            ? Math.abs(cell.asDouble() - value.asDouble()) < 1e-5
                            : withoutBucket(cell).equals(withoutBucket(value));
                    assertThat(unknown || same)
                            .as("%s: %s is %s for %s", question.path(), field, cell, value)
                            .isTrue();
                }));
    }

    private static String withoutBucket(JsonNode cell) {
        return cell.toString().replaceAll("copy-\\d+", "");
    }

    /** Writes a history's tables under a new name. */
    private void copy(long seed, Map<TableKind, String> without, boolean inSomeFiles) {
        bucket = "copy-" + copies.incrementAndGet();
        wholes.get(seed).tables().forEach((kind, table) -> {
            Path directory = root.resolve("b_" + bucket).resolve(kind.label());
            String rows = "select * replace ('%s' as bucket) from %s".formatted(bucket, table);
            if (!without.containsKey(kind)) {
                ParquetFiles.write(directory.resolve("whole.parquet"), rows);
                return;
            }
            String lacking = inSomeFiles ? "hash(sequence_number) % 2 = 0" : "true";
            ParquetFiles.write(
                    directory.resolve("lacking.parquet"),
                    "select * exclude (%s) from (%s where %s)".formatted(without.get(kind), rows, lacking));
            if (inSomeFiles) {
                ParquetFiles.write(directory.resolve("whole.parquet"), "%s where not %s".formatted(rows, lacking));
            }
        });
    }

    private Reply ask(String question) {
        return service.owner().waiting().get("/v1/buckets/" + bucket + "/" + question);
    }

    private static Stream<Question> reading(Set<TableKind> tables, String... paths) {
        return Stream.of(paths).map(path -> new Question(path, tables));
    }
}
