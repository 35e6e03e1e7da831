package io.bucketscope.feature.lens;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * An export that began on 16 October, skipped 1 November and stopped after the 14th, 23 days before the tests' today.
 * Prefixes came on 20 October, and requests by prefix and the buckets' properties ended on 8 November. The bucket
 * "quiet" never had a request, and "gone" left the dashboard after 20 October.
 */
interface StoppedExportAnswers {

    String ID = "stopped";
    String NAMESPACE = "lens_stopped_exp";

    RunningService service();

    static void write(Path directory) {
        String rows = """
                select 'stopped' configuration_id, timestamptz '2026-10-16 00:00:00+00' + to_days(day::int) report_time, 'STANDARD' storage_class,
                       if(record_value is null, 'BUCKET', 'PREFIX') record_type, record_value, bucket_name, %s
                from (values ('busy', null, 100), ('busy', 'a/', 30), ('busy', 'b/', 20), ('quiet', null, 7), ('gone', null, 1)) rows(bucket_name, record_value, weight),
                     range(30) days(day)
                where day <> 16 and (bucket_name <> 'gone' or day < 5) and (record_value is null or day >= 4) and %s""";
        Path namespace = directory.resolve(NAMESPACE);
        LensAnswers.write(
                namespace,
                LensTableKind.DEFAULT_STORAGE_METRICS,
                rows.formatted("weight object_count, weight * 2 ** 30 storage_bytes", "true"));
        LensAnswers.write(
                namespace,
                LensTableKind.DEFAULT_ACTIVITY_METRICS,
                rows.formatted(
                        "weight all_request_count",
                        "bucket_name <> 'quiet' and (record_value is null or (record_value = 'a/' and day < 24))"));
        LensAnswers.write(
                namespace,
                LensTableKind.BUCKET_PROPERTY_METRICS,
                rows.formatted("0 transition_lifecycle_rule_count", "record_value is null and day < 24"));
    }

    @Test
    default void aWindowWithoutAReportIsRefusedAndItsFixIsAnswered() {
        Reply after = stopped("activity?bucket=busy").isProblem(409, "window-not-covered", "2026-11-14");
        Reply before = stopped("trend?since=2026-09-01&until=2026-09-03").isProblem(409, "window-not-covered");
        Reply between = stopped("activity?since=2026-11-01&until=2026-11-02").isProblem(409, "window-not-covered");

        assertThat(follow(after).cells("group", "allRequests")).containsExactly("busy 700");
        assertThat(follow(before).column("date")).containsExactly("2026-10-16", "2026-10-17");
        assertThat(follow(between).cells("group", "allRequests")).containsExactly("busy 100");
    }

    @Test
    default void aDayWithoutAReportHasAFixThatIsAnswered() {
        assertThat(follow(stopped("storage?date=2026-01-01").is(404)).text("/parameters/date"))
                .isEqualTo("2026-10-16");
        assertThat(follow(stopped("storage?by=prefix&date=2026-10-17").is(404)).text("/parameters/date"))
                .isEqualTo("2026-10-20");
    }

    @Test
    default void everyAnswerSaysThatItIsOldAndHowOld() {
        for (String question : new String[] {"storage", "findings", "trend", "activity?since=30d"}) {
            Reply reply = stopped(question);
            assertThat(reply.warnings()).as(question).contains("stale-report");
            assertThat(reply.text("/dataSource") + " " + reply.text("/dataAsOf"))
                    .isEqualTo("lens 2026-11-14T00:00:00Z");
        }
        assertThat(stopped("bucket-properties").text("/dataAsOf")).isEqualTo("2026-11-08T00:00:00Z");
        assertThat(stopped("storage?date=2026-10-20").text("/dataAsOf")).isEqualTo("2026-10-20T00:00:00Z");
    }

    @Test
    default void aWindowIsEchoedAsFarAsReportsCoverIt() {
        Reply wide = stopped("activity?since=60d&bucket=busy");
        Reply whole = stopped("activity?since=2026-10-21&until=2026-10-23");

        assertThat(wide.column("allRequests")).containsExactly("2900");
        assertThat(window(wide)).isEqualTo("2026-10-16T00:00:00Z 2026-11-15T00:00:00Z 29");
        assertThat(wide.warnings()).contains("days-without-report");
        assertThat(window(whole)).isEqualTo("2026-10-21T00:00:00Z 2026-10-23T00:00:00Z 2");
        assertThat(whole.warnings()).doesNotContain("days-without-report");
        assertThat(window(stopped("activity?since=60d&by=prefix")))
                .isEqualTo("2026-10-20T00:00:00Z 2026-11-09T00:00:00Z 19");
    }

    @Test
    default void aQuietBucketIsToldFromOneThatLeftTheDashboard() {
        Reply quiet = stopped("activity?since=2026-11-10&bucket=quiet");

        assertThat(quiet.rows()).isEmpty();
        assertThat(quiet.text("/parameters/reportDays")).isEqualTo("5");
        stopped("activity?since=2026-11-10&bucket=gone").isProblem(409, "window-not-covered", "2026-10-20");
        stopped("trend?bucket=gone").isProblem(409, "window-not-covered", "2026-10-20");
    }

    @Test
    default void prefixesSayWhatTheyLeaveOverOfTheirBucketAndOfAllBuckets() {
        Reply storage = stopped("storage?by=prefix");

        assertThat(storage.cells("group", "objects", "leftOverObjects", "totalLeftOverObjects"))
                .containsExactly("a/ 30 50 57", "b/ 20 50 57");
        assertThat(storage.column("leftOverBytes")).containsOnly("" + (50L << 30));
        assertThat(stopped("trend?by=prefix&since=2026-10-20&until=2026-10-22&limit=3")
                        .cells("date", "group", "leftOverObjects", "totalLeftOverObjects"))
                .containsExactly("2026-10-20 a/ 50 58", "2026-10-20 b/ 50 58", "2026-10-21 a/ 50 57");
        assertThat(stopped("activity?by=prefix&since=2026-10-21&until=2026-10-23")
                        .cells("group", "allRequests", "leftOverRequests"))
                .containsExactly("a/ 60 140");
    }

    @Test
    default void findingsDoNotRestOnTablesThatStoppedEarlier() {
        Reply latest = stopped("findings");

        assertThat(stopped("findings?date=2026-11-08").cells("finding", "prefix"))
                .containsExactly("COLD_PREFIX b/");
        assertThat(latest.rows()).isEmpty();
        assertThat(latest.warnings()).containsExactlyInAnyOrder("findings-skipped", "findings-skipped", "stale-report");
    }

    private Reply stopped(String question) {
        return service().owner().waiting().get("/v1/lens/" + ID + "/" + question);
    }

    private Reply follow(Reply problem) {
        return service().owner().waiting().get(problem.text("/fix").replaceFirst(".*GET (\\S+).*", "$1"));
    }

    private static String window(Reply reply) {
        return String.join(
                " ",
                reply.text("/parameters/since"),
                reply.text("/parameters/until"),
                reply.text("/parameters/reportDays"));
    }
}
