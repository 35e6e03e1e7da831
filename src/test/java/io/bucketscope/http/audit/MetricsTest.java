package io.bucketscope.http.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.Script;
import io.bucketscope.support.RunningService;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MetricsTest extends AwsScenario {

    @Override
    protected RunningService startService() {
        return standIn.startService(FakeWorkgroup.ENCRYPTED, "bucketscope.athena.max-active-queries=1");
    }

    @Test
    void countsQuestionsQueueBytesCostAndAwsCalls() {
        owner.get(summary()).ok();
        double bytesBefore = value("bucketscope_scanned_bytes_total");
        double costBefore = value("bucketscope_cost_usd_total");
        CompletableFuture<Void> gate = script.hold();
        Stream.of("a", "b", "c", "c")
                .forEach(
                        prefix -> owner.async().get(summary(), "prefix", prefix).is(202));

        await().until(() -> value("bucketscope_queries_running") == 1 && value("bucketscope_queries_queued") == 2);
        gate.complete(null);
        await().until(() -> value(
                                "bucketscope_executions_seconds_count{engine=\"athena\",outcome=\"succeeded\",question=\"inventory.summary\"}")
                        == 4
                && value("bucketscope_queries_running") + value("bucketscope_queries_queued") == 0);

        assertThat(value("bucketscope_questions_total{question=\"inventory.summary\",reused=\"true\"}"))
                .isOne();
        assertThat(value("bucketscope_scanned_bytes_total") - bytesBefore).isEqualTo(3.0 * Script.BYTES_SCANNED);
        assertThat(value("bucketscope_cost_usd_total") - costBefore).isCloseTo(3 * 0.00143, within(1e-9));
        assertThat(
                        value(
                                "bucketscope_aws_calls_seconds_count{operation=\"StartQueryExecution\",outcome=\"succeeded\",service=\"Athena\"}"))
                .isEqualTo(aws.athena().queries().size());
    }

    @Test
    void noLabelHoldsACallersText() {
        owner.get("/v1/buckets/made-up/inventory/summary").is(404);
        owner.get("/made-up").is(404);
        owner.send("MADEUP", "/v1/buckets", null);
        service.anonymous().get("/v1/made-up").is(401);

        assertThat(scrape().toLowerCase(Locale.ROOT))
                .contains("/v1/buckets/{bucket}/inventory/summary")
                .doesNotContain("made-up", "madeup", "owner");
    }

    @Test
    void probesHoldWhileAwsRefusesEverything() {
        Stream.of("GetBucketMetadataConfiguration", "GetCallerIdentity", "GetWorkGroup", "StartQueryExecution")
                .forEach(operation -> aws.refuse(operation, 403, "AccessDenied", "no"));
        owner.get(path("journal/events")).is(502);
        Set<String> called = Set.copyOf(aws.operationsCalled());

        Stream.of("", "/liveness", "/readiness")
                .forEach(probe ->
                        service.anonymous().get("/actuator/health" + probe).ok());

        assertThat(aws.operationsCalled()).isEqualTo(called);
    }

    private String scrape() {
        return service.as("scraper").get("/actuator/prometheus").ok().body();
    }

    private double value(String series) {
        return scrape().lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .sum();
    }
}
