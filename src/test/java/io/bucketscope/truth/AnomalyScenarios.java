package io.bucketscope.truth;

import static io.bucketscope.truth.OnEngine.NOW;
import static io.bucketscope.truth.OnEngine.bucket;
import static io.bucketscope.truth.OnEngine.object;
import static io.bucketscope.truth.Rows.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

interface AnomalyScenarios extends OnEngine {

    Actor JOB = RandomHistory.ACTORS.get(0);
    Actor INTRUDER = RandomHistory.ACTORS.get(1);
    Content FILE = object(10, "STANDARD");
    Content LOCKED = new Content(10, "etag", "STANDARD", "SSE-C", Map.of(), Map.of());

    @ParameterizedTest
    @EnumSource(names = {"ENABLED", "NEVER_ENABLED"})
    default void incidentsStandOutFromNightlyAndWeeklyJobsAndFromExpiry(Versioning versioning) {
        SimulatedBucket bucket = bucket("watched-" + OnEngine.label(versioning), versioning);
        Instant today = NOW.truncatedTo(ChronoUnit.DAYS);
        Instant locking = today.minus(Duration.ofHours(9));
        each(1500, "vault/a b/%d/x", key -> bucket.put(JOB, today.minus(Duration.ofDays(90)), key, FILE));
        each(400, "docs/%d", key -> bucket.put(JOB, today.minus(Duration.ofDays(90)), key, FILE));
        bucket.startJournal();
        for (int age = 20; age > 0; age--) {
            routine(bucket, today.minus(Duration.ofDays(age)), age);
        }
        each(400, "docs/%d", key -> bucket.put(INTRUDER, locking, key, LOCKED));
        // The deletion spans midnight, and goes on in the hour that has just begun.
        each(700, "vault/a b/%d/x", key -> bucket.delete(INTRUDER, today.minusSeconds(1), key));
        each(800, "vault/a b/1%03d/x", key -> bucket.delete(INTRUDER, NOW, key));
        each(20, "reports/%d", key -> bucket.delete(JOB, NOW, key));
        Client client = serve(bucket);
        String path = "/v1/buckets/" + bucket.name() + "/journal/anomalies";

        List<String> incidents = List.of(
                        anomaly(NOW, "DELETES", 820, 200, "vault/a b/"),
                        anomaly(NOW, "NEW_REQUESTER", 800, 0, "vault/a b/"),
                        anomaly(today.minusSeconds(1), "DELETES", 700, 200, "vault/a b/"),
                        anomaly(today.minusSeconds(1), "NEW_REQUESTER", 700, 0, "vault/a b/"),
                        anomaly(locking, "NEW_REQUESTER", 400, 0, "docs/"),
                        // Only the inventory knows that these keys had an object.
                        versioning == Versioning.ENABLED ? anomaly(locking, "OVERWRITES", 400, 100, "docs/") : "",
                        anomaly(locking, "SSE_C_WRITES", 400, 0, "docs/"))
                .stream()
                .filter(row -> !row.isEmpty())
                .toList();

        assertThat(anomalies(client, path)).isEqualTo(incidents);
        assertThat(anomalies(client, path, "since", "20d")).isEqualTo(incidents);
        assertThat(anomalies(client, path, "since", "20d", "until", locking.toString()))
                .isEmpty();
        assertThat(anomalies(client, path, "factor", "4", "minEvents", "401"))
                .filteredOn(row -> !row.contains("NEW_REQUESTER"))
                .isEqualTo(incidents.subList(0, 1));

        Reply unaudited = OnEngine.withoutAudit(client).waiting().get(path);
        assertThat(unaudited.rows()).hasSameSizeAs(incidents);
        assertThat(unaudited.body()).doesNotContain(INTRUDER.requester());
        assertThat(unaudited.rows().toString()).doesNotContain("requester");
        assertThat(unaudited.warnings())
                .isEqualTo(versioning == Versioning.ENABLED ? List.of() : List.of("unseen-overwrites"));
    }

    @Test
    default void aJournalThatBeginsWithAnIncidentReportsItAndSaysThatItsBaselineIsShort() {
        SimulatedBucket bucket = bucket("untouched", Versioning.NEVER_ENABLED);
        each(30, "%d", key -> bucket.put(JOB, NOW.minus(Duration.ofDays(90)), key, FILE));
        bucket.put(JOB, NOW.minus(Duration.ofDays(90)), "left", FILE);
        bucket.startJournal();
        each(30, "%d", key -> bucket.delete(Actor.UNRECORDED, NOW.minusSeconds(60), key));

        Reply reply = serve(bucket).waiting().get("/v1/buckets/untouched/journal/anomalies");

        assertThat(reply.column("prefix")).containsExactly("");
        assertThat(reply.column("requester")).containsOnlyNulls();
        assertThat(reply.warnings()).contains("short-baseline");
    }

    @Test
    default void overwritesOfObjectsFromBeforeTheBaselineAreSeenWithoutVersioning() {
        SimulatedBucket bucket = quiet("ransomed", Versioning.NEVER_ENABLED);
        each(200, "docs/%d", key -> bucket.put(JOB, NOW.minus(Duration.ofDays(20)), key, FILE));
        each(200, "docs/%d", key -> bucket.put(JOB, NOW.minusSeconds(60), key, FILE));

        assertThat(anomaliesOf(bucket).cells("kind", "events")).containsExactly("OVERWRITES 200");
    }

    @Test
    default void anAttackOfSeveralDaysDoesNotBecomeTheBaseline() {
        SimulatedBucket bucket = quiet("drained", Versioning.ENABLED);
        for (int age = 4; age >= 0; age--) {
            Instant time = NOW.minus(Duration.ofDays(age)).minusSeconds(60);
            each(200, age + "/%d", key -> bucket.delete(JOB, time, key));
        }

        assertThat(anomaliesOf(bucket).cells("kind", "events", "baseline")).containsExactly("DELETES 200 20");
    }

    @Test
    default void aSurgeOfObjectsOrOfBytesIsReportedWithNothingToUndo() {
        SimulatedBucket bucket = quiet("flooded", Versioning.ENABLED);
        each(5, "dump/%d", key -> bucket.put(JOB, NOW.minusSeconds(60), key, object(1L << 40, "STANDARD")));
        each(300, "loop/%d", key -> bucket.put(JOB, NOW.minusSeconds(7200), key, FILE));

        assertThat(anomaliesOf(bucket).cells("kind", "events", "bytesWritten", "baselineBytes", "recoveryPlan"))
                .containsExactly("WRITES 5 " + (5L << 40) + " 200 null", "WRITES 300 3000 200 null");
    }

    @Test
    default void aSlowStrangerIsReportedAndItsPlanReachesBackToItsArrival() {
        SimulatedBucket bucket = quiet("trickled", Versioning.ENABLED);
        Actor monthlyJob = new Actor("777788889999", null);
        each(960, "docs/%d", key -> bucket.put(monthlyJob, NOW.minus(Duration.ofDays(20)), key, FILE));
        IntStream.range(0, 960)
                .forEach(i ->
                        bucket.delete(INTRUDER, NOW.minus(Duration.ofDays(2)).plusSeconds(180L * i), "docs/" + i));
        bucket.put(monthlyJob, NOW.minusSeconds(60), "report", FILE);
        bucket.update(new Actor("555566667777", null), NOW, "report", old -> old.withTags(Map.of("expire", "now")));
        Client client = serve(bucket).waiting();

        Reply anomalies = client.get("/v1/buckets/trickled/journal/anomalies", "since", "2h");

        assertThat(anomalies.cells("kind", "events", "requester"))
                .containsExactly(
                        "NEW_REQUESTER 1 555566667777",
                        "NEW_REQUESTER 20 444455556666",
                        "NEW_REQUESTER 20 444455556666");
        assertThat(client.get(anomalies.text("/rows/1/recoveryPlan")).column("action"))
                .hasSize(960)
                .containsOnly("REMOVE_MARKERS");
    }

    @Test
    default void theExpiryOfOldVersionsIsNoDeletion() {
        SimulatedBucket bucket = quiet("tidied", Versioning.ENABLED);
        each(200, "docs/%d", key -> {
            bucket.put(JOB, NOW.minus(Duration.ofDays(20)), key, FILE);
            bucket.put(JOB, NOW.minus(Duration.ofDays(19)), key, FILE);
            bucket.deleteVersion(
                    Actor.UNRECORDED,
                    NOW.minusSeconds(60),
                    key,
                    bucket.versionsOf(key).get(0).id());
        });

        assertThat(anomaliesOf(bucket).rows()).isEmpty();
    }

    private Reply anomaliesOf(SimulatedBucket bucket) {
        return serve(bucket).waiting().get("/v1/buckets/" + bucket.name() + "/journal/anomalies");
    }

    /** A month in which 20 objects come and go each noon. */
    private static SimulatedBucket quiet(String name, Versioning versioning) {
        SimulatedBucket bucket = bucket(name, versioning);
        for (int age = 30; age > 0; age--) {
            Instant noon =
                    NOW.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(age)).plus(Duration.ofHours(12));
            each(20, "tmp/" + age + "/%d", key -> {
                bucket.put(JOB, noon, key, FILE);
                bucket.delete(JOB, noon.plusSeconds(1), key);
            });
        }
        return bucket;
    }

    /** A nightly rewrite, an expiry that keeps to no hour or size, and a larger clean-up each week. */
    private static void routine(SimulatedBucket bucket, Instant day, int age) {
        each(100, "reports/%d", key -> bucket.put(JOB, day.plus(Duration.ofHours(2)), key, FILE));
        int expired = age % 7 == 1 ? 200 : 30 + age;
        each(expired, "tmp/" + age + "/%d", key -> bucket.put(JOB, day, key, FILE));
        each(
                expired,
                "tmp/" + age + "/%d",
                key -> bucket.delete(Actor.LIFECYCLE, day.plus(Duration.ofHours(1 + age * 5 % 12)), key));
    }

    private static void each(int count, String keys, Consumer<String> change) {
        IntStream.range(0, count).mapToObj(keys::formatted).forEach(change);
    }

    private static List<String> anomalies(Client client, String path, String... parameters) {
        return client.waiting()
                .get(path, parameters)
                .cells(
                        "time",
                        "kind",
                        "events",
                        "baseline",
                        "unfinished",
                        "prefix",
                        "firstSeen",
                        "lastSeen",
                        "requester");
    }

    private static String anomaly(Instant time, String kind, int events, int baseline, String prefix) {
        return Stream.of(
                        time.truncatedTo(ChronoUnit.HOURS),
                        kind,
                        events,
                        baseline,
                        time.equals(NOW),
                        prefix,
                        time,
                        time,
                        INTRUDER.requester())
                .map(String::valueOf)
                .collect(joining(" "));
    }
}
