package io.bucketscope.backend.embedded.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.LensTables;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.support.ParquetFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddFilesTest extends CopyScenario {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "map([encode('größe')], [encode('é\\')])",
                "{größe: encode('é\\')}",
                "[{key: encode('größe'), value: encode('é\\')}]",
                "encode('{\"größe\": \"é\\\\\"}')"
            })
    void textWithoutTheUtf8MarkIsText(String tags) {
        write(
                "inventory/part.parquet",
                "select * replace (encode(bucket) as bucket, encode('menü/o''neil') as key), %s object_tags from (%s)"
                        .formatted(tags, objects(0, 1)));

        var row = ask("inventory/objects", "freshness", "inventory", "prefix", "menü/")
                .row();

        assertThat(row.get("key").asString()).isEqualTo("menü/o'neil");
        assertThat(row.get("objectTags").get("größe").asString()).isEqualTo("é\\");
    }

    @Test
    void nanosecondsWithAZoneAreReadAlsoInsideAStruct() {
        String time = "'2026-12-03 16:30:00.25+01'::timestamptz_ns";
        write("journal/part.parquet", """
                select * replace (%1$s as record_timestamp, %1$s as last_modified_date),
                    {name: encode('menü'), last_modified_date: %1$s} annotation
                from (%2$s)""".formatted(time, creations(0, 1)));

        assertThat(ask("journal/events", "since", "0").column("recordTimestamp"))
                .map(Instant::parse)
                .containsExactly(Instant.parse("2026-12-03T15:30:00.25Z"));
        assertThat(owner.waiting()
                        .sql(
                                "bucket",
                                bucket,
                                "select annotation.name n, hour(annotation.last_modified_date) h from journal")
                        .cells("n", "h"))
                .containsExactly("menü 15");
    }

    @Test
    void aFolderSuppliesOnlyTheColumnsThatAFileLacks() {
        write("inventory/storage_class=GLACIER/size=1/own.parquet", objects(0, 1));
        write("inventory/Storage_Class=A%2FB+%C3%BC/lacking.parquet", without("storage_class", objects(1, 2)));
        write("inventory/x=1/size=__HIVE_DEFAULT_PARTITION__/null.parquet", without("size", objects(2, 3)));

        assertThat(ask("inventory/objects", "freshness", "inventory").cells("key", "storageClass", "size"))
                .containsExactlyInAnyOrder("k0 STANDARD 10", "k1 A/B+ü 10", "k2 STANDARD null");
    }

    @Test
    void aFolderAboveTheRootSuppliesNothing() {
        write("inventory/part.parquet", without("size", objects(0, 1)));

        assertThat(tables().table(TableKind.INVENTORY).missingColumns()).contains("size");
    }

    @Test
    void aFileWithoutRowsLacksNothing() {
        write("inventory/part.parquet", objects(0, 3));
        write("inventory/empty.parquet", "select 1 object_tags where false");
        write("journal/empty.parquet", without("size", creations(0, 0)));

        assertThat(ask("inventory/summary").row().get("bytes").asLong()).isEqualTo(30);
        assertThat(tables().table(TableKind.INVENTORY).missingColumns()).doesNotContain("size");
        assertThat(tables().table(TableKind.JOURNAL).missingColumns()).isEmpty();
    }

    @Test
    void norDoesAnotherBucketsFile() {
        write("inventory/own.parquet", objects(0, 3));
        write("inventory/other.parquet", "select 'neighbour' bucket, 'k' \"key\", '1' sequence_number");

        assertThat(tables().table(TableKind.INVENTORY).missingColumns()).doesNotContain("size");
    }

    @Test
    void aJournalLacksTheAnnotationColumnOnlyIfItHasSuchEvents() {
        write("journal/old.parquet", creations(0, 1));
        assertThat(tables().table(TableKind.JOURNAL).missingColumns()).doesNotContain("annotation");

        write(
                "journal/new.parquet",
                "select * replace ('CREATE_ANNOTATION' as record_type) from (%s)".formatted(creations(0, 1)));
        assertThat(tables().table(TableKind.JOURNAL).missingColumns()).contains("annotation");
    }

    @ParameterizedTest
    @ValueSource(strings = {"version_id", "is_delete_marker"})
    void versioningIsUnknownWhereAColumnWouldHaveShownIt(String column) {
        write("inventory/part.parquet", without(column, objects(0, 3)));
        write("journal/part.parquet", without(column, creations(0, 3)));

        assertThat(owner.get("/v1/buckets/" + bucket).ok().text("/versioning")).isEqualTo("UNKNOWN");
    }

    @Test
    void anInventoryThatRepeatsKeysWithoutVersionsNamesTheColumn() {
        write("inventory/part.parquet", without("version_id", objects(0, 3) + " union all " + objects(0, 1)));

        ask("inventory/summary", "freshness", "inventory")
                .isProblem(409, "table-failed", "lacks the column version_id");
    }

    @Test
    void twoExportsOfTheAnnotationsAreNotCountedTwice() {
        String note = "select '%s' bucket, 'k0' object_key, 'j' object_join_key, 'n' \"name\"".formatted(bucket);
        write("annotation/monday.parquet", note);
        write("annotation/tuesday.parquet", note);

        assertThat(tables().table(TableKind.ANNOTATION).error()).contains("more than once");
    }

    @Test
    void aKmsKeyGivesTheBucketsRegion() {
        write(
                "inventory/part.parquet",
                "select *, if(key = 'k1', 'arn:aws:kms:eu-west-1:111122223333:key/a', null) kms_key_arn from (%s)"
                        .formatted(objects(0, 3)));

        assertThat(owner.get("/v1/buckets/" + bucket).ok().text("/region")).isEqualTo("eu-west-1");
    }

    @Test
    void freeSqlShowsNoServerPath() {
        write("inventory/part.parquet", objects(0, 3));

        assertThat(owner.waiting()
                        .sql(
                                "bucket",
                                bucket,
                                "select error(current_setting('temp_directory') || ' ' || sql) from duckdb_views() where view_name = 'inventory'")
                        .isProblem(400, "invalid-sql", "inventory/part.parquet")
                        .body())
                .doesNotContain("size=7", "bucketscope-");
    }

    @Test
    void aBadLensFileFailsOnlyItsOwnConfiguration() throws IOException {
        ParquetFiles.write(lensFile("good", "part.parquet"), report("good"));
        ParquetFiles.write(lensFile("bad_one", "part.parquet"), report("bad.one"));
        Files.writeString(lensFile("bad_one", "cut-off.parquet"), "PAR1");

        assertThat(owner.get("/v1/lens").ok().body()).contains("good");
        assertThat(owner.waiting()
                        .sql("lens", "good", "from default_storage_metrics")
                        .rows())
                .hasSize(1);
        owner.get("/v1/lens/bad.one/storage").isProblem(409, "table-failed", "cut-off.parquet");
    }

    @Test
    void aLensReportThatWasCopiedTwiceIsNotCountedTwice() {
        ParquetFiles.write(lensFile("twice", "monday.parquet"), report("twice"));
        ParquetFiles.write(lensFile("twice", "tuesday.parquet"), report("twice"));

        owner.get("/v1/lens/twice/storage").isProblem(409, "table-failed", "more than once");
    }

    @Test
    void aLensCopySaysWhichMetricsItLacks() {
        ParquetFiles.write(lensFile("thin", "part.parquet"), without("storage_bytes", report("thin")));

        LensTables lens =
                service.context().getBean(LensCatalog.class).find("thin").join();

        assertThat(lens.missingColumns().get(LensTableKind.DEFAULT_STORAGE_METRICS))
                .contains("storage_bytes")
                .doesNotContain("object_count");
    }

    private Path lensFile(String id, String name) {
        return root.resolve("lens_" + id + "_exp/default_storage_metrics/" + name);
    }

    private static String report(String id) {
        return """
                select '%s' configuration_id, current_date::timestamp report_time, '111122223333' aws_account_id,
                    'us-east-1' aws_region, 'STANDARD' storage_class, 'BUCKET' record_type, null::varchar record_value,
                    'b' bucket_name, 1 object_count, 10 storage_bytes""".formatted(id);
    }

    private BucketTables tables() {
        return service.context().getBean(Catalog.class).find(bucket).join();
    }

    private static String without(String column, String select) {
        return "select * exclude (%s) from (%s)".formatted(column, select);
    }
}
