package io.bucketscope.truth;

import static io.bucketscope.truth.OnEngine.bucket;
import static io.bucketscope.truth.OnEngine.object;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** An anomaly's link must lead to its own incident, whole and alone. */
interface IncidentScenarios extends OnEngine {

    Actor ADMIN = RandomHistory.ACTORS.get(0);
    Instant YESTERDAY = NOW.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(1));

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    default void followingTheLinkLeavesTheBucketAsIfTheIntruderHadNeverCome(long seed) {
        Attack attack = new Attack("intruded-" + seed, seed);
        Client owner = serve(attack.bucket).waiting();
        Client client = seed % 3 == 0 ? OnEngine.withoutAudit(owner) : owner;
        Reply anomalies = client.get(anomaliesOf(attack.bucket));
        String link =
                anomalies.column("recoveryPlan").get(anomalies.column("kind").indexOf("DELETES"));

        Reply plan = client.get(link);
        RecoveryExports.apply(client, plan, RecoveryExports.onto(attack.bucket, NOW.minusSeconds(180)));

        Set<String> lost = plan.rows().stream()
                .filter(row -> row.get("status").asString().matches("LOST|UNKNOWN")
                        || row.path("note").asString("").contains("may have been"))
                .map(row -> row.get("key").asString())
                .collect(toSet());
        for (String key : attack.keys) {
            Optional<String> original = Attack.contentOf(attack.twin, key);
            boolean destroyed = original.isPresent()
                    && attack.bucket.versionsOf(key).stream()
                            .noneMatch(version -> !version.isMarker()
                                    && version.content().eTag().equals(original.get()));
            if (destroyed) {
                assertThat(lost.contains(key))
                        .as(() -> link + ": " + Incident.story(attack.bucket, key))
                        .isTrue();
            } else {
                assertThat(Attack.contentOf(attack.bucket, key))
                        .as(() -> link + ": " + Incident.story(attack.bucket, key))
                        .isEqualTo(original);
            }
        }
        assertThat(plan.column("action")).contains("REMOVE_MARKERS", "COPY_VERSION");
        if (!client.equals(owner)) {
            assertThat(anomalies.body() + plan.body()).doesNotContain(Attack.INTRUDER.requester());
        }

        Client afterwards = serve(attack.bucket).waiting().fresh();
        Reply totals = afterwards.get(link.replace("?", "/totals?"));
        assertThat(totals.column("action")).containsOnlyNulls();
        assertThat(totals.column("status")).contains("INTACT");
        assertThat(afterwards.get(anomaliesOf(attack.bucket)).column("requester"))
                .containsOnly(Attack.INTRUDER.requester());
    }

    /** One account makes every change here, so only time and place tell the incident from the rest. */
    @Test
    default void anIncidentIsToldFromTheSameAccountsOtherWork() {
        SimulatedBucket bucket = bucket("one-account", Versioning.ENABLED);
        Instant longAgo = YESTERDAY.minus(Duration.ofDays(20));
        bucket.put(ADMIN, longAgo, "unrelated", object(1, "STANDARD"));
        Map.of("late/", 600, "two/a b&c/", 920, "apart/", 80, "customers/", 100, "photos/", 500)
                .forEach((folder, count) ->
                        keys(folder, count).forEach(key -> bucket.put(ADMIN, longAgo, key, object(1, "STANDARD"))));
        for (Instant time = longAgo; time.isBefore(NOW); time = time.plus(Duration.ofMinutes(7))) {
            bucket.put(ADMIN, time, "tmp/" + time, object(1, "STANDARD"));
            bucket.delete(ADMIN, time.plusSeconds(1), "tmp/" + time);
        }
        bucket.delete(ADMIN, at("02:01:00"), "unrelated");
        keys("fresh/", 300).forEach(key -> bucket.put(ADMIN, at("02:10:00"), key, object(1, "STANDARD")));
        delete(bucket, keys("fresh/", 300), at("02:50:00"), Duration.ofMillis(100));
        delete(bucket, keys("late/", 600), at("05:50:20"), Duration.ofSeconds(1));
        delete(bucket, keys("customers/", 100), at("09:05:00"), Duration.ZERO);
        delete(bucket, keys("photos/", 500), at("10:45:00"), Duration.ofMillis(300));
        // Between two of the steady deletes.
        delete(bucket, keys("two/a b&c/", 920), at("14:01:00"), Duration.ofMillis(10));
        delete(bucket, keys("apart/", 80), at("14:02:00"), Duration.ofMillis(10));
        Client client = serve(bucket).waiting();

        Reply anomalies = client.get(anomaliesOf(bucket), "since", YESTERDAY.toString());

        assertThat(anomalies.rows().stream()
                        .filter(row -> row.hasNonNull("recoveryPlan"))
                        .map(row -> row.get("recoveryPlan").asString())
                        .distinct()
                        .map(link -> client.get(link).column("key")))
                .satisfiesExactly(
                        plan -> assertThat(plan).hasSize(1000).containsAll(keys("apart/", 80)),
                        plan -> assertThat(plan).hasSameElementsAs(keys("photos/", 500)),
                        plan -> assertThat(plan).hasSameElementsAs(keys("customers/", 100)),
                        plan -> assertThat(plan).hasSameElementsAs(keys("late/", 600)),
                        plan -> assertThat(plan).hasSameElementsAs(keys("fresh/", 300)));
        assertThat(client.get(client.get(
                                        anomaliesOf(bucket),
                                        "since",
                                        at("14:00:00").toString(),
                                        "prefix",
                                        "two/a b&")
                                .text("/rows/0/recoveryPlan"))
                        .column("key"))
                .hasSameElementsAs(keys("two/a b&c/", 920));
    }

    @Test
    default void eachRequesterOfAnHourHasItsShareAndItsOwnPlan() {
        SimulatedBucket bucket = bucket("three-accounts", Versioning.ENABLED);
        Map<String, Integer> deletes =
                Map.of("111111111111", 500, "222222222222", 300, "333333333333", 197, "444444444444", 3);
        deletes.forEach((account, count) -> keys(account + "/", count).forEach(key -> {
            bucket.put(new Actor(account, null), YESTERDAY.minus(Duration.ofDays(20)), key, object(1, "STANDARD"));
            bucket.delete(new Actor(account, null), at("10:45:00"), key);
        }));
        Client client = serve(bucket).waiting();

        JsonNode anomaly = client.get(anomaliesOf(bucket)).row();

        assertThat(anomaly.get("requesterShare").asDouble()).isEqualTo(0.5);
        assertThat(client.get(anomaly.get("recoveryPlan").asString()).rows()).hasSize(500);
        assertThat(anomaly.get("otherRecoveryPlans")
                        .valueStream()
                        .map(link -> client.get(link.asString()).rows().size()))
                .containsExactlyInAnyOrder(300, 197);
    }

    @Test
    default void aLinkWhoseChangeTheJournalLacksIsRefused() {
        SimulatedBucket bucket = bucket("stale-link", Versioning.ENABLED);
        bucket.put(ADMIN, at("10:00:00"), "photo", object(1, "STANDARD"));
        bucket.delete(Actor.UNRECORDED, at("10:45:00"), "photo");

        serve(bucket)
                .waiting()
                .get(
                        "/v1/buckets/stale-link/journal/recovery-plan/totals",
                        "since",
                        "3d",
                        "sameRequesterAs",
                        at("10:45:00") + "_ab")
                .isProblem(400, "invalid-parameter", "not in this journal");
    }

    private static Instant at(String clock) {
        return YESTERDAY.plusSeconds(LocalTime.parse(clock).toSecondOfDay());
    }

    private static List<String> keys(String folder, int count) {
        return IntStream.range(0, count).mapToObj(number -> folder + number).toList();
    }

    private static void delete(SimulatedBucket bucket, List<String> keys, Instant start, Duration apart) {
        IntStream.range(0, keys.size())
                .forEach(i -> bucket.delete(ADMIN, start.plus(apart.multipliedBy(i)), keys.get(i)));
    }

    private static String anomaliesOf(SimulatedBucket bucket) {
        return "/v1/buckets/" + bucket.name() + "/journal/anomalies";
    }
}
