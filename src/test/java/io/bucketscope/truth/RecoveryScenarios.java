package io.bucketscope.truth;

import static io.bucketscope.truth.OnEngine.bucket;
import static io.bucketscope.truth.OnEngine.object;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.Numbering;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What a recovery plan must do for the changes that a request chooses. */
interface RecoveryScenarios extends OnEngine {

    Actor OWNER = RandomHistory.ACTORS.get(0);
    Actor CULPRIT = RandomHistory.ACTORS.get(1);

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    default void aPlanUndoesTheChosenChangesOfAnyHistoryAndNoOthers(long seed) {
        Incident incident = Incident.of("incident-" + seed, seed);
        SimulatedBucket bucket = incident.bucket();
        Client client = serve(incident.history()).waiting();
        String undo = List.of("all", "all", "deletes", "overwrites").get((int) (seed / 2 % 4));
        Predicate<Event> chosen = event -> !event.time().isBefore(Incident.SINCE)
                && event.time().isBefore(Incident.UNTIL)
                && (event.actor().equals(CULPRIT) || event.actor().equals(Actor.UNRECORDED))
                && !undo.equals(event.recordType().equals("CREATE") ? "deletes" : "overwrites");
        String path = "%s?undo=%s&requester=%s&since=".formatted(planOf(bucket), undo, CULPRIT.requester());

        Reply plan = client.get(path + Incident.SINCE + "&until=" + Incident.UNTIL);

        assertThat(plan.column("key")).isNotEmpty().doesNotHaveDuplicates();
        assertThat(client.get(path + RandomHistory.START).column("key"))
                .as("a wider window")
                .containsAll(plan.rows().stream()
                        .filter(row -> !row.get("status").asString().matches("INTACT|UNKNOWN"))
                        .map(row -> row.get("key").asString())
                        .toList());
        Map<String, JsonNode> rows =
                plan.rows().stream().collect(toMap(row -> row.get("key").asString(), row -> row));
        Map<String, Content> expected = new HashMap<>();
        SoftAssertions softly = new SoftAssertions();
        incident.steps().keySet().forEach(key -> {
            JsonNode row = rows.getOrDefault(key, MissingNode.getInstance());
            softly.assertThat(faultOf(incident, key, chosen, row))
                    .as(() -> faultOf(incident, key, chosen, row) + ": " + row + " of " + Incident.story(bucket, key))
                    .isEmpty();
            incident.toBringBack(key, chosen)
                    .flatMap(incident::survivor)
                    .filter(survivor -> row.hasNonNull("action"))
                    .ifPresent(survivor -> expected.put(key, survivor.content()));
        });
        for (JsonNode event : client.allRows(
                "/v1/buckets/" + bucket.name() + "/journal/events", "since", "9d", "action", "PERMANENT_DELETE")) {
            Incident.Step step = incident.steps().get(event.get("key").asString()).stream()
                    .filter(each -> each.event()
                            .sequenceNumber()
                            .equals(event.get("sequenceNumber").asString()))
                    .findFirst()
                    .orElseThrow();
            if (event.hasNonNull("removed")) {
                softly.assertThat(event.get("removed").asString().equals("CURRENT_OBJECT"))
                        .as(() -> event + " of "
                                + Incident.story(bucket, step.event().key()))
                        .isEqualTo(step.displaced() != null);
            }
        }
        softly.assertAll();

        RecoveryExports.apply(client, plan, RecoveryExports.onto(bucket, NOW));

        // Each write has a Content of its own.
        expected.forEach((key, content) ->
                assertThat(bucket.current(key).orElseThrow().content()).as(key).isSameAs(content));
    }

    /** Each history is a key's name, with a word for each change. Those after the bar are in the journal. */
    @ParameterizedTest
    @EnumSource
    default void everyKindOfHistoryGetsItsStep(Numbering numbering) {
        Map<String, String> expected = new TreeMap<>();
        expected.put("| put DELETE", "RECOVERABLE REMOVE_MARKERS 1 false");
        expected.put("| put put DELETE DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("| put put expire DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("| put put DELETE expire", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("| put put retag DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("| put put purge DELETE", "RECOVERABLE REMOVE_MARKERS 1 false");
        expected.put("| put DELETE put DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("| put DELETE put purge", "RECOVERABLE REMOVE_MARKERS 1 false");
        expected.put("| put PUT PUT DELETE", "RECOVERABLE COPY_VERSION 1 false");
        expected.put("| put DELETE PUT", "RECOVERABLE COPY_VERSION 1 false");
        expected.put("| put PUT archive", "RECOVERABLE RESTORE_THEN_COPY 1 false");
        expected.put("| put DELETE put", "RECOVERABLE null 1 true");
        expected.put("| put PUT delete", "RECOVERABLE null 1 true");
        expected.put("| put DELETE purge", "INTACT null 1 false");
        expected.put("| put DELETE expire", "LOST null null false");
        expected.put("| put put PURGE", "LOST null null false");
        expected.put("| put put PURGE PURGE put", "LOST null null true");
        expected.put("put | DELETE", "RECOVERABLE REMOVE_MARKERS 1 false");
        expected.put("put put | expire DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("put put | PUT expire", "RECOVERABLE COPY_VERSION 2 false");
        expected.put("put put | retag PUT", "RECOVERABLE COPY_VERSION 2 false");
        expected.put("put put retag | PUT", "RECOVERABLE COPY_VERSION 2 false");
        expected.put("put delete put | DELETE", "RECOVERABLE REMOVE_MARKERS 2 false");
        expected.put("put put | PURGE DELETE", "RECOVERABLE REMOVE_MARKERS 1 false in doubt");
        expected.put("put | PURGE PUT PUT", "RECOVERABLE COPY_VERSION 99 false in doubt");
        expected.put("put | DELETE expire", "LOST null null false");
        expected.put("put | PURGE", "UNKNOWN null null false in doubt");
        List<String> undamaged = List.of(
                "| PUT",
                "| DELETE",
                "| put delete DELETE",
                "| put delete PUT",
                "| put put EXPIRE",
                "| put put expire",
                "put put | expire",
                "put delete | expire expire",
                "| put delete PURGE");
        SimulatedBucket bucket = bucket("histories-" + OnEngine.label(numbering), Versioning.ENABLED);
        bucket.setNumbering(numbering);
        List<String> keys =
                Stream.concat(expected.keySet().stream(), undamaged.stream()).toList();
        keys.forEach(key -> play(bucket, key, key.split("\\|", -1)[0], NOW.minus(Duration.ofDays(9))));
        bucket.startJournal();
        keys.forEach(key -> play(bucket, key, key.split("\\|", -1)[1], NOW.minus(Duration.ofDays(1))));

        Reply plan = serve(bucket).waiting().get(planOf(bucket), "since", "3d", "requester", CULPRIT.requester());

        assertThat(plan.rows().stream()
                        .collect(toMap(
                                row -> row.get("key").asString(),
                                row -> Stream.of("status", "action", "size", "writtenAgain")
                                                .map(name ->
                                                        row.get(name).toString().replace("\"", ""))
                                                .collect(joining(" "))
                                        + (row.hasNonNull("note") ? " in doubt" : ""))))
                .containsExactlyInAnyOrderEntriesOf(expected);
    }

    @Test
    default void withoutARequesterWhatAnotherWroteAfterTheDamageStays() {
        SimulatedBucket bucket = bucket("anyones", Versioning.ENABLED);
        Stream.of(
                        "put DELETE put",
                        "put PUT put",
                        "put put DELETE put",
                        "put DELETE put DELETE",
                        "put delete put DELETE")
                .forEach(key -> play(bucket, key, key, NOW.minus(Duration.ofDays(1))));
        Client client = serve(bucket).waiting();

        assertThat(client.get(planOf(bucket), "since", "2d").cells("key", "action", "size"))
                .containsExactly(
                        "put DELETE put null 1",
                        "put DELETE put DELETE REMOVE_MARKERS 2",
                        "put PUT put null 1",
                        "put delete put DELETE COPY_VERSION 1",
                        "put put DELETE put null 1");
        assertThat(client.get(planOf(bucket), "since", "2d", "undo", "deletes", "action", "remove-markers")
                        .cells("key", "size"))
                .containsExactly("put DELETE put DELETE 2", "put delete put DELETE 2");
    }

    @Test
    default void whatNoBatchCanCarryHasAnExportOfItsOwnAndTheTotalsNameEach() {
        Instant since = NOW.minus(Duration.ofHours(1));
        SimulatedBucket bucket = bucket("attacked", Versioning.ENABLED);
        Map<String, Content> originals = Map.of(
                "plain", object(1, "STANDARD"),
                "two\r\nlines", object(2, "STANDARD"),
                "bell\u0007", object(3, "STANDARD"),
                "last\uFFFF", object(4, "STANDARD"),
                "over/small", object(5L << 30, "STANDARD"),
                "over/large", object(6L << 30, "STANDARD"),
                "over/archived", object(7, "DEEP_ARCHIVE"));
        originals.forEach((key, content) -> bucket.put(OWNER, since.minusSeconds(1), key, content));
        originals.keySet().forEach(key -> bucket.delete(CULPRIT, since, key));
        originals.keySet().stream()
                .filter(key -> key.startsWith("over/"))
                .forEach(key -> bucket.put(CULPRIT, since, key, object(9, "STANDARD")));
        bucket.put(OWNER, since.minusSeconds(1), "purged", object(1, "STANDARD"));
        bucket.deleteVersion(
                Actor.UNRECORDED,
                since,
                "purged",
                bucket.current("purged").orElseThrow().id());
        Client client = serve(bucket).waiting();
        String[] filters = {"since", since.toString(), "requester", CULPRIT.requester()};

        Reply plan = client.get(planOf(bucket), filters);

        assertThat(client.get(planOf(bucket) + "/totals", filters).cells("status", "action", "export", "keys", "bytes"))
                .containsExactly(
                        "LOST null null 1 0",
                        "RECOVERABLE COPY_VERSION manifest 1 " + (5L << 30),
                        "RECOVERABLE COPY_VERSION manual-copies 1 " + (6L << 30),
                        "RECOVERABLE REMOVE_MARKERS delete-object 2 7",
                        "RECOVERABLE REMOVE_MARKERS delete-objects 2 3",
                        "RECOVERABLE RESTORE_THEN_COPY archived-manifest 1 7");
        assertThat(plan.cells("key", "change", "requester", "unattributed"))
                .contains("purged DELETED null true", "over/large OVERWRITTEN 444455556666 false");
        assertThat(plan.column("note").get(0)).contains("format=delete-object");
        RecoveryExports.apply(client, plan, RecoveryExports.onto(bucket, NOW));
        originals.forEach((key, content) ->
                assertThat(bucket.current(key).orElseThrow().content()).isSameAs(content));

        Client reader = OnEngine.withoutAudit(client);
        assertThat(reader.get(planOf(bucket), "since", "1h").rows().toString())
                .doesNotContain("requester", "unattributed", CULPRIT.requester());
        reader.get(planOf(bucket), "since", "1h", "requester", "x").isProblem(403, "missing-scope", "audit");
    }

    @ParameterizedTest
    @EnumSource
    default void eventsSayWhatAPermanentDeleteRemoved(Numbering numbering) {
        SimulatedBucket bucket = bucket("removals-" + OnEngine.label(numbering), Versioning.ENABLED);
        bucket.setNumbering(numbering);
        play(bucket, "unknown", "put", NOW.minus(Duration.ofDays(40)));
        bucket.startJournal();
        play(bucket, "old", "put put", NOW.minus(Duration.ofDays(30)));
        Map.of("current", "put put purge", "marker", "put delete purge", "old", "expire", "unknown", "purge")
                .forEach((key, words) -> play(bucket, key, words, NOW.minus(Duration.ofHours(9))));
        Client client = serve(bucket).waiting();
        String events = "/v1/buckets/" + bucket.name() + "/journal/events";

        assertThat(client.get(events, "action", "PERMANENT_DELETE").cells("key", "removed"))
                .containsExactlyInAnyOrder(
                        "current CURRENT_OBJECT", "marker DELETE_MARKER", "old NONCURRENT_VERSION", "unknown null");
        assertThat(client.get(events).cells("key", "action", "removed"))
                .contains(
                        "marker PERMANENT_DELETE DELETE_MARKER",
                        "marker DELETE_MARKER null",
                        "old PERMANENT_DELETE null");
    }

    /** What is wrong with a key's row, or with its having none. */
    private static String faultOf(Incident incident, String key, Predicate<Event> chosen, JsonNode row) {
        Optional<Version> wanted = incident.toBringBack(key, chosen);
        Optional<Version> survivor = wanted.flatMap(incident::survivor);
        String status = row.path("status").asString("");
        boolean acts = row.hasNonNull("action");
        if (acts && !incident.hasChosenOnTop(key, chosen)) {
            return "it undoes a change that was not chosen";
        }
        if (wanted.isEmpty()) {
            boolean damaged = incident.steps().get(key).stream()
                    .anyMatch(step -> chosen.test(step.event()) && step.displaced() != null);
            return damaged || row.isMissingNode() || row.hasNonNull("note") ? "" : "it lists an undamaged key";
        }
        if (survivor.isEmpty()) {
            return status.equals("LOST") || row.hasNonNull("note") ? "" : "it hides a loss";
        }
        if (Incident.isSame(incident.bucket().current(key).orElse(null), survivor.get())) {
            return acts ? "it acts on an intact key" : "";
        }
        return acts
                        && Objects.equals(
                                row.get("versionId").stringValue(null),
                                survivor.get().id())
                ? ""
                : "it does not bring back " + survivor.get();
    }

    /** A word in capitals is the culprit's change. The size of the owner's objects counts them. */
    private static void play(SimulatedBucket bucket, String key, String words, Instant start) {
        Instant time = start;
        long uploads = Stream.of(key.split(" "))
                .takeWhile(word -> !word.equals("|") && !key.startsWith(words))
                .filter("put"::equals)
                .count();
        for (String word : words.strip().split(" ", -1)) {
            time = time.plus(Duration.ofHours(1));
            Actor actor = word.matches("[A-Z]+") ? CULPRIT : word.equals("expire") ? Actor.LIFECYCLE : OWNER;
            List<Version> versions = bucket.versionsOf(key);
            switch (word.toLowerCase(Locale.ROOT)) {
                case "put" -> bucket.put(actor, time, key, object(actor.equals(OWNER) ? ++uploads : 99, "STANDARD"));
                case "delete" -> bucket.delete(actor, time, key);
                case "purge" ->
                    bucket.deleteVersion(
                            actor, time, key, versions.get(versions.size() - 1).id());
                case "expire" ->
                    bucket.deleteVersion(actor, time, key, versions.get(0).id());
                case "retag" ->
                    bucket.updateVersion(actor, time, key, versions.get(0).id(), old -> old.withTags(Map.of("a", "b")));
                case "archive" ->
                    bucket.updateVersion(actor, time, key, versions.get(0).id(), old -> old.inClass("GLACIER"));
                default -> assertThat(word).isEmpty();
            }
        }
    }

    private static String planOf(SimulatedBucket bucket) {
        return "/v1/buckets/" + bucket.name() + "/journal/recovery-plan";
    }
}
