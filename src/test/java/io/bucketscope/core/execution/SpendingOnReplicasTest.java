package io.bucketscope.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.standin.FakeQuery;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.Script;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each replica runs two queries at once, and gives a caller a budget that three queries spend. The price is 0. */
class SpendingOnReplicasTest extends AwsScenario {

    private static final String LENS = "/v1/lens/org/storage";

    @AutoClose
    private RunningService replica;

    private Client other;

    @Override
    protected RunningService startService() {
        return standIn.startService(
                FakeWorkgroup.ENCRYPTED,
                "bucketscope.limits.daily-scan=800MB",
                "bucketscope.athena.usd-per-terabyte=0",
                "bucketscope.athena.max-active-queries=2",
                "bucketscope.athena.max-queued-queries=6");
    }

    @BeforeEach
    void newDay() {
        clock.startNext(ChronoUnit.DAYS);
        if (replica == null) {
            replica = startService();
        }
        other = replica.owner();
        script.lookupBytes = 0;
        aws.lens().add("org", AwsStandIn.REGION, FakeLens.FREE + FakeLens.EXPORT);
        aws.glue().namespaces.put("lens_org_exp", List.of("default_storage_metrics"));
    }

    /** A query that a test left running would hold a place in the next. */
    @AfterEach
    void drain() {
        await().until(() -> Stream.of(service, replica)
                .allMatch(either -> meter(either, "queries_running") + meter(either, "queries_queued") == 0));
    }

    @Test
    void theBudgetHoldsAtAPriceOfZero() {
        spend(owner);

        ask(owner, "more").isProblem(429, "scan-budget-spent");
    }

    @Test
    void pollsOnTheOtherReplicaTakeTheirTurnsAndEndAtItsBudget() {
        CompletableFuture<Void> gate = script.hold();
        List<String> executions = askedAndCancelled(7);
        executions.forEach(execution -> other.get(execution).ok());
        await().until(() -> active() >= 2);
        assertThat(active()).isEqualTo(2);
        gate.complete(null);

        List<Reply> replies = executions.stream().map(other.waiting()::get).toList();

        assertThat(aws.athena().questions().stream().filter(query -> query.bytesScanned() > 0))
                .hasSizeBetween(3, 4);
        assertThat(replies)
                .filteredOn(reply -> reply.status() != 200)
                .isNotEmpty()
                .allSatisfy(reply -> reply.isProblem(429, "scan-budget-spent"));
    }

    @Test
    void aPollStartsNothingOnASpentBudgetAndWorksOnceThereIsOne() {
        spend(other);
        CompletableFuture<Void> gate = script.hold();
        String execution = askedAndCancelled(3).get(2);
        gate.complete(null);
        int before = aws.athena().queries().size();

        other.get(execution).isProblem(429, "scan-budget-spent");

        assertThat(aws.athena().queries()).hasSize(before);
        assertThat(replica.as("auditor").waiting().get(execution).text("/state"))
                .isEqualTo("SUCCEEDED");
    }

    @Test
    void aSpentBudgetPreventsNeitherReadingAnAnswerNorCancelling() {
        spend(other);
        List<String> keys = objects(2, "k");
        Reply answered = owner.get(path("inventory/objects"), "pageSize", "1");
        String accepted = owner.async()
                .get(path("inventory/objects"), "pageSize", "1", "prefix", "k")
                .execution();
        String token = owner.waiting().get(accepted).text("/nextPageToken");
        int starts = aws.calls("StartQueryExecution");

        assertThat(other.get(answered.execution()).column("key")).containsExactly(keys.get(0));
        assertThat(other.get(accepted + "/results", "pageToken", token).column("key"))
                .containsExactly(keys.get(1));
        assertThat(aws.calls("StartQueryExecution")).isEqualTo(starts);

        script.hold();
        String running = ask(service.as("auditor").async(), "running").execution();
        FakeQuery query = question(6);
        assertThat(other.delete(running).text("/state")).isEqualTo("CANCELLED");
        assertThat(query.state()).isEqualTo("CANCELLED");
    }

    @Test
    void aRefusalAcrossBucketsOnTheOtherReplicaIsNoAnswerAndStopsNothing() {
        spend(other);
        aws.s3().bucket(bucket.name + "-b");
        CompletableFuture<Void> gate = script.hold();
        String execution = owner.async()
                .get("/v1/inventory/summary", "bucket", bucket.name + "*")
                .execution();
        question(5);

        other.get(execution).isProblem(429, "scan-budget-spent");
        gate.complete(null);

        assertThat(owner.waiting().get(execution).rows()).hasSize(2);
    }

    @Test
    void lookUpsSpendTheirCallersBudgetAndNobodyElses() {
        script.lookupBytes = Script.BYTES_SCANNED;
        List<Integer> statuses = IntStream.range(0, 8)
                .mapToObj(number -> owner.get(LENS, "date", "2026-12-20", "bucket", "lens-" + number)
                        .status())
                .toList();

        assertThat(statuses).containsExactly(404, 404, 404, 429, 429, 429, 429, 429);
        assertThat(aws.athena().queries()).hasSize(3);
        service.as("auditor")
                .get(LENS, "date", "2026-12-20", "bucket", "lens-7")
                .is(404);
    }

    @Test
    void oneCallersLookUpsDoNotCrowdOutAnothers() {
        CompletableFuture<Void> gate = script.holdLookups();
        IntStream.range(10, 22).forEach(number -> owner.async().get(LENS, "bucket", "lens-" + number));
        await().until(() -> meter(service, "queries_running") == 2 && meter(service, "queries_queued") == 6);
        Client reader = service.as("reader");
        String execution = reader.async().get(summary()).is(202).execution();
        gate.complete(null);

        assertThat(reader.waiting().get(execution).text("/state")).isEqualTo("SUCCEEDED");
    }

    @Test
    void aLookUpOutlivesTheCancelOfTheQuestionThatCausedIt() {
        CompletableFuture<Void> gate = script.hold();
        Stream.of("a", "b").forEach(prefix -> ask(service.as("reader").async(), prefix));
        question(2);
        bucket = aws.s3().bucket(bucket.name + "-cold");
        String cancelled = owner.async().get(summary(), "prefix", "c").execution();
        await().until(() -> meter(service, "queries_queued") == 1);
        String own = owner.async().get(summary(), "prefix", "d").execution();
        String anothers =
                service.as("auditor").async().get(summary(), "prefix", "e").execution();

        owner.delete(cancelled).ok();
        gate.complete(null);

        assertThat(Stream.of(own, anothers)
                        .map(execution -> owner.waiting().get(execution).text("/state")))
                .containsOnly("SUCCEEDED");
        assertThat(aws.athena().queries())
                .as("four questions, and a look-up for each bucket")
                .hasSize(6);
    }

    @Test
    void aQueryThatViewsAndReplicasShareIsChargedAndCountedOnce() {
        double before = meter(service, "scanned_bytes_total") + meter(replica, "scanned_bytes_total");

        for (String prefix : List.of("a", "b", "c")) {
            assertThat(ask(owner, prefix).text("/stats/reused")).isEqualTo("false");
            assertThat(Stream.of(service.as("reader"), other)
                            .map(client -> ask(client, prefix).text("/stats/reused")))
                    .containsOnly("true");
        }
        drain();

        assertThat(meter(service, "scanned_bytes_total") + meter(replica, "scanned_bytes_total") - before)
                .isEqualTo(3.0 * Script.BYTES_SCANNED);
        ask(service.as("reader"), "d").ok();
        ask(other, "e").ok();
    }

    @Test
    void aReplicaWhoseClockIsFastStillCharges() {
        try (RunningService fast = startService()) {
            aws = standIn.reset(Clock.offset(clock, Duration.ofSeconds(-20)));
            aws.s3().bucket(bucket.name);
            aws.athena().script.lookupBytes = 0;
            spend(fast.owner());

            ask(fast.owner(), "more").isProblem(429, "scan-budget-spent");
        }
    }

    private Reply ask(Client client, String prefix) {
        return client.get(summary(), "prefix", prefix);
    }

    private void spend(Client client) {
        Stream.of("x", "y", "z").forEach(prefix -> ask(client, prefix).ok());
    }

    /** The first two were running, and the others had not started. */
    private List<String> askedAndCancelled(int count) {
        List<String> executions = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            executions.add(ask(owner.async(), "p" + number).execution());
            long running = Math.min(2, number + 1);
            await().until(() -> active() == running);
        }
        for (int number = count - 1; number >= 0; number--) {
            owner.delete(executions.get(number)).ok();
        }
        clock.advance(Duration.ofSeconds(2));
        return executions;
    }

    private long active() {
        return aws.athena().questions().stream()
                .filter(query -> query.completedAt() == null)
                .count();
    }

    private static double meter(RunningService on, String name) {
        String series = "bucketscope_" + name + " ";
        return on.as("scraper")
                .get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(series))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .sum();
    }
}
