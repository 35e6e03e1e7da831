package io.bucketscope.feature.freesql;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class EmbeddedSqlTest {

    private Path directory;

    @AutoClose
    private RunningService service;

    @BeforeAll
    void start(@TempDir Path directory) throws IOException {
        this.directory = directory;
        ParquetFiles.write(
                directory.resolve("elsewhere"), RandomHistory.of("one", 1).tables());
        ParquetFiles.write(
                directory.resolve("my [tables]"), RandomHistory.of("two", 2).tables());
        Files.createSymbolicLink(directory.resolve("my [tables]/b_one"), directory.resolve("elsewhere/b_one"));
        Files.writeString(directory.resolve("secret.csv"), "a\nclassified\n");
        service = RunningService.onFiles(
                Clock.systemUTC(),
                directory.resolve("my [tables]"),
                "bucketscope.embedded.sql-timeout=8s",
                "bucketscope.embedded.sql-memory-limit=200MB");
    }

    @Test
    void columnsKeepTheirNamesAndValuesTheirTypes() {
        Reply reply = sql("""
                -- A comment; with a semicolon
                select bucket as "Bucket name", 1 a, 2 a, 0.5::decimal(1, 1) d, 'nan'::double n, map {'k': [1]} m, null z, ';' s,
                       timestamptz '2026-01-01 05:00:00+02' t, date '2026-01-01' "day", 9007199254740993 big
                from inventory limit 1; /* done */""");

        assertThat(reply.row()).hasToString("""
                {"Bucket name":"one","a":1,"a_1":2,"d":0.5,"n":"nan","m":{"k":[1]},"z":null,"s":";","t":"2026-01-01T03:00:00Z","day":"2026-01-01","big":9007199254740993}""");
    }

    @Test
    void aColumnOfNullsPagesAndStreamsInItsOrder() {
        String results = sql("select nullif(i % 3, 1) as n from range(6) t(i) order by i desc")
                        .ok()
                        .execution() + "/results";
        Reply first = service.owner().get(results, "pageSize", "1");

        assertThat(service.owner()
                        .get(results, "pageToken", first.text("/nextPageToken"), "pageSize", "9")
                        .column("n"))
                .containsExactly(null, "0", "2", null, "0");
        assertThat(service.owner().get(results, "format", "csv").body()).isEqualTo("\"n\"\n2\n\n0\n2\n\n0\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "delete from journal",
                "/* select */ DROP TABLE journal",
                "select 1; select 2",
                "select 1 --\r; drop table journal",
                "copy journal to 'x.csv'",
                "set threads = 1",
                "install httpfs",
                "load json",
                "attach 'x.db'",
                "pragma version",
                "explain analyze delete from journal",
                "with gone as (delete from journal returning *) select * from gone",
                "with a as (select 1) insert into journal select * from a",
                "unload (select 1) to 's3://x/'"
            })
    void onlyOneReadingStatementGetsThrough(String statement) {
        sql(statement).isProblem(400, "sql-not-read-only", "read-only");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from read_csv('%s/secret.csv')",
                "from '%s/secret.csv'",
                "from read_text('%s/secret.csv')",
                "from glob('%s/*')",
                "from '%s/my [tables]/b_two/journal/part.parquet'",
                "from b_two.journal /* %s */"
            })
    void otherFilesCannotBeRead(String statement) {
        assertThat(sql(statement.formatted(directory))
                        .isProblem(400, "invalid-sql")
                        .body())
                .doesNotContain("classified");
    }

    @Test
    void memoryIsCappedEvenWhereDuckDbDoesNotCountIt() {
        sql("select len(list(i)) from range(200000000) t(i)").isProblem(422, "query-too-large");
        sql("select length(repeat('x', 3000000000))").isProblem(422, "query-too-large");
    }

    @Test
    void timeIsCapped() {
        sql("select count(*) from range(1000000000000) a(i) where hash(i) = 1").isProblem(504, "query-timeout");
    }

    @Test
    void mistakesAreNamed() {
        sql("select nothing_like_it from journal").isProblem(400, "invalid-sql", "nothing_like_it");
        sql("select " + "(".repeat(200) + "1" + ")".repeat(200)).isProblem(400, "invalid-sql", "nests");
        sql(" -- nothing").isProblem(400, "invalid-sql");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"sql": "select 1"}                               | exactly one
            {"sql": "select 1", "bucket": "one", "lens": "x"} | exactly one
            {"sql": "select 1", "buckett": "one"}             | buckett
            {"sql": ["select 1"], "bucket": "one"}            | sql
            {"sql": "select 1", "sql": "select 2"}            | Duplicate
            select 1                                          | not valid JSON
            """)
    void aBadBodyIsNamed(String body, String mention) {
        service.owner().json().send("POST", "/v1/query-executions", body).isProblem(400, "invalid-body", mention);
    }

    @Test
    void aBodyThatIsTooLargeOrNotSentAsJsonIsRefused() {
        service.owner()
                .sql("bucket", "one", "select '" + "x".repeat(1_100_000) + "'")
                .isProblem(413, "body-too-large");
        service.owner()
                .with("Content-Type", "application/x-www-form-urlencoded")
                .send("POST", "/v1/query-executions", "{}")
                .isProblem(415, "unsupported-media-type", "application/json");
    }

    @Test
    void itNeedsSqlAndEveryBucketAlsoToReadTheResult() {
        service.as("auditor").sql("bucket", "one", "select 1").isProblem(403, "missing-scope", "sql");
        service.as("media-team").sql("bucket", "media", "select 1").isProblem(403, "bucket-not-allowed");
        service.as("auditor").get(sql("select 1").execution()).isProblem(404, "execution-not-found");
    }

    private Reply sql(String statement) {
        return service.owner().sql("bucket", "one", statement);
    }
}
