package io.bucketscope.backend.aws.athena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeQuery;
import io.bucketscope.standin.Script;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ExecutionLifeTest extends AwsScenario {

    @Test
    void answersWithinTheWaitAndReportsTheCost() {
        Reply reply = owner.get(summary(), "prefix", "raw/", "modifiedAfter", "2026-12-01");

        assertThat(reply.row().get("objects").asLong()).isEqualTo(626);
        assertThat(List.of(
                                "/state",
                                "/question",
                                "/source",
                                "/engine",
                                "/parameters/freshness",
                                "/parameters/modifiedAfter")
                        .stream()
                        .map(reply::text))
                .containsExactly("SUCCEEDED", "inventory.summary", "aws", "athena", "live", "2026-12-01T00:00:00Z");
        assertThat(reply.json().at("/stats/bytesScanned").asLong()).isEqualTo(Script.BYTES_SCANNED);
        assertThat(reply.text("/stats/estimatedCostUsd")).isEqualTo("0.00143");
        assertThat(question(1).sql).isEqualTo(reply.text("/sql"));
        assertThat(question(1).catalog).isEqualTo("s3tablescatalog/aws-s3");
    }

    @Test
    void aSlowQueryIsAcceptedThenPolledAndPaged() {
        List<String> keys = objects(5, "k");
        CompletableFuture<Void> gate = script.hold();

        Reply accepted = owner.async().get(path("inventory/objects")).is(202);
        assertThat(accepted.header("Location")).isEqualTo(accepted.execution());
        assertThat(accepted.header("Retry-After")).isEqualTo("1");
        assertThat(accepted.json().has("rows")).isFalse();
        owner.get(accepted.execution() + "/results").isProblem(409, "result-not-ready");
        await().until(() -> owner.get(accepted.execution()).text("/state").equals("RUNNING"));
        question(1).moveTo("QUEUED");
        await().until(() -> owner.get(accepted.execution()).text("/state").equals("QUEUED"));

        CompletableFuture<Reply> held = owner.waiting().getLater(accepted.execution(), "pageSize", "3");
        gate.complete(null);
        assertThat(held.join().column("key")).isEqualTo(keys.subList(0, 3));
        Reply last = owner.get(
                accepted.execution() + "/results", "pageToken", held.join().text("/nextPageToken"));
        assertThat(last.column("key")).isEqualTo(keys.subList(3, 5));
        assertThat(last.json().get("nextPageToken").isNull()).isTrue();
    }

    @Test
    void onTimeoutErrorGives503AndAskingAgainJoins() {
        CompletableFuture<Void> gate = script.hold();

        Reply timedOut = owner.with("Prefer", "wait=0")
                .get(summary(), "onTimeout", "error")
                .isProblem(503, "still-running");
        gate.complete(null);

        assertThat(timedOut.header("Retry-After")).isNotNull();
        owner.get(summary()).ok();
        assertThat(aws.athena().questions()).hasSize(1);
    }

    @Test
    void viewersOfOneDashboardShareQueriesAndOneReadOfEach() {
        CompletableFuture<Void> gate = script.hold();
        List<CompletableFuture<Reply>> viewers = IntStream.range(0, 200)
                .mapToObj(viewer -> owner.getLater(summary(), "prefix", "panel-" + viewer % 8))
                .toList();
        question(8);
        gate.complete(null);

        viewers.forEach(viewer -> viewer.join().ok());
        assertThat(aws.athena().queries()).as("eight panels and the watermark").hasSize(9);
        assertThat(aws.calls("GetObject")).isEqualTo(9);
    }

    @Test
    void anAnswerIsReusedForAMinuteUnlessTheRequestSaysOtherwise() {
        Reply first = owner.get(summary(), "modifiedAfter", "7d");
        clock.advance(Duration.ofSeconds(30));
        Reply second = owner.get(summary(), "modifiedAfter", "7d");
        assertThat(second.text("/id")).isEqualTo(first.text("/id"));
        assertThat(List.of(first.text("/stats/reused"), second.text("/stats/reused")))
                .containsExactly("false", "true");

        owner.with("Cache-Control", "max-age=10")
                .get(summary(), "modifiedAfter", "7d")
                .ok();
        owner.fresh().get(summary(), "modifiedAfter", "7d").ok();
        assertThat(aws.athena().questions()).hasSize(3);

        clock.advance(Duration.ofSeconds(61));
        owner.with("Cache-Control", "max-age=600")
                .get(summary(), "modifiedAfter", "7d")
                .ok();
        assertThat(aws.athena().questions()).hasSize(3);
        owner.get(summary(), "modifiedAfter", "7d").ok();
        assertThat(aws.athena().questions()).hasSize(4);
    }

    @Test
    void aFailureIsAProblemAndIsNeverReused() {
        script.failures.add(new SqlBackend.QueryFailure("FAILED", 1006, false, "Column 'x' cannot be resolved"));

        owner.get(summary()).isProblem(502, "query-failed", "Column 'x'");
        JsonNode listed = owner.get("/v1/query-executions").json().at("/executions/0");

        assertThat(owner.get("/v1/query-executions/" + listed.get("id").asString())
                        .ok()
                        .text("/error/code"))
                .isEqualTo("query-failed");
        assertThat(listed.at("/stats/estimatedCostUsd").asDouble()).isZero();
        owner.get(summary()).ok();
    }

    @Test
    void cancellingStopsTheQueryAndIsRepeatable() {
        script.hold();
        String execution = owner.async().get(summary()).execution();
        CompletableFuture<Reply> waiter = owner.getLater(summary());
        FakeQuery query = question(1);

        assertThat(owner.delete(execution).ok().text("/state")).isEqualTo("CANCELLED");
        assertThat(owner.delete(execution).ok().text("/state")).isEqualTo("CANCELLED");

        assertThat(query.state()).isEqualTo("CANCELLED");
        waiter.join().isProblem(409, "query-cancelled");
    }

    @Test
    void aQueryGoesOnUntilEveryCallerHasCancelled() {
        script.hold();
        String execution = owner.async().get(summary()).execution();
        assertThat(service.as("auditor").async().get(summary()).execution()).isEqualTo(execution);
        FakeQuery query = question(1);

        owner.delete(execution).ok();
        assertThat(query.completedAt()).isNull();
        service.as("auditor").delete(execution).ok();
        assertThat(query.state()).isEqualTo("CANCELLED");
    }

    @Test
    void cancellingSparesAQueryThatAnotherViewCameToByItself() {
        CompletableFuture<Void> gate = script.hold();
        String mine = owner.async().get(summary()).execution();
        String theirs = service.as("reader").async().get(summary()).execution();
        await().until(() -> service.as("reader").get(theirs).text("/state").equals("RUNNING"));

        owner.delete(mine).ok();
        gate.complete(null);

        assertThat(service.as("reader").waiting().get(theirs).text("/state")).isEqualTo("SUCCEEDED");
        assertThat(aws.athena().questions()).hasSize(1);
    }

    @Test
    void anIdIsGoodForAnHour() {
        String execution = owner.get(summary()).execution();
        clock.advance(Duration.ofMinutes(59));
        owner.get(execution).ok();
        clock.advance(Duration.ofMinutes(2));
        owner.get(execution).isProblem(410, "execution-expired");
    }

    @Test
    void badInputStartsNoQuery() {
        owner.get(summary(), "minSize", "big").is(400);
        owner.get(summary(), "pageSize", "0").is(400);
        owner.get(path("journal/events"), "since", "1h", "until", "2h").is(400);

        assertThat(aws.operationsCalled()).isEmpty();
    }
}
