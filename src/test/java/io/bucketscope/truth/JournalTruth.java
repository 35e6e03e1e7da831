package io.bucketscope.truth;

import static io.bucketscope.truth.RandomHistory.pick;
import static io.bucketscope.truth.Rows.row;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Event;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The journal's answers, worked out from what happened to a simulated bucket. */
record JournalTruth(List<Event> all, Filter<Event> filter) {

    static JournalTruth random(List<Event> all, Random random) {
        Event some = pick(random, all);
        Instant since = random.nextBoolean() ? RandomHistory.START : some.time();
        Instant until = pick(
                        random,
                        all.stream()
                                .filter(event -> !event.time().isBefore(since))
                                .toList())
                .time();
        String prefix = pick(random, RandomHistory.FOLDERS);
        String suffix = pick(random, RandomHistory.NAMES);
        String action = pick(
                random,
                List.of(
                        "CREATE",
                        "DELETE",
                        "DELETE_MARKER",
                        "PERMANENT_DELETE",
                        "UPDATE_METADATA",
                        "CREATE_ANNOTATION"));
        Actor actor = RandomHistory.ACTORS.get(random.nextInt(2));
        Filter<Event> filter = Filter.<Event>of(
                        "since", since, event -> !event.time().isBefore(since))
                .and(Filter.someOf(
                        random,
                        List.of(
                                Filter.of(
                                        "until",
                                        until.toEpochMilli(),
                                        event -> event.time().isBefore(until)),
                                Filter.of(
                                        "key", some.key(), event -> event.key().equals(some.key())),
                                Filter.of("prefix", prefix, event -> event.key().startsWith(prefix)),
                                Filter.of("suffix", suffix, event -> event.key().endsWith(suffix)),
                                Filter.of(
                                        "action",
                                        action,
                                        event -> action(event).equals(action)
                                                || event.recordType().equals(action)),
                                Filter.of(
                                        "requester",
                                        actor.requester(),
                                        event -> event.actor().equals(actor)),
                                Filter.of(
                                        "sourceIpAddress",
                                        actor.address(),
                                        event -> event.actor().equals(actor)))));
        return new JournalTruth(all, filter);
    }

    List<JsonNode> events() {
        return chosen().stream()
                .sorted(Comparator.comparing(Event::time)
                        .thenComparing(Event::sequenceNumber)
                        .reversed())
                .map(event -> row(
                        "key",
                        event.key(),
                        "versionId",
                        event.versionId(),
                        "action",
                        action(event),
                        "recordTimestamp",
                        event.time(),
                        "sequenceNumber",
                        event.sequenceNumber(),
                        "size",
                        event.version() == null ? null : event.version().size(),
                        "storageClass",
                        event.version() == null || event.version().isMarker()
                                ? null
                                : event.version().content().storageClass(),
                        "annotationName",
                        event.note() == null ? null : event.note().name(),
                        "requester",
                        event.actor().requester(),
                        "sourceIpAddress",
                        event.actor().address(),
                        "requestId",
                        event.requestId()))
                .toList();
    }

    List<JsonNode> activity(ChronoUnit interval) {
        return Rows.group(chosen(), event -> List.of(event.time().truncatedTo(interval), action(event)))
                .entrySet()
                .stream()
                .map(step -> row(
                        "time",
                        step.getKey().get(0),
                        "action",
                        step.getKey().get(1),
                        "events",
                        step.getValue().size(),
                        "bytesWritten",
                        written(step.getValue())))
                .sorted(Rows.text("time").thenComparing(Rows.text("action")))
                .toList();
    }

    List<JsonNode> requesters() {
        return Rows.group(chosen(), Event::actor).entrySet().stream()
                .map(by -> row(
                        "requester",
                        by.getKey().requester(),
                        "sourceIpAddress",
                        by.getKey().address(),
                        "events",
                        by.getValue().size(),
                        "creates",
                        ofType(by.getValue(), "CREATE").count(),
                        "deletes",
                        ofType(by.getValue(), "DELETE").count(),
                        "bytesWritten",
                        written(by.getValue()),
                        "firstSeen",
                        Collections.min(times(by.getValue())),
                        "lastSeen",
                        Collections.max(times(by.getValue()))))
                .sorted(Rows.most("events").thenComparing(Rows.text("requester")))
                .toList();
    }

    private List<Event> chosen() {
        return all.stream().filter(filter.test()).toList();
    }

    static String action(Event event) {
        return !event.recordType().equals("DELETE")
                ? event.recordType()
                : event.version() == null ? "PERMANENT_DELETE" : "DELETE_MARKER";
    }

    private static long written(List<Event> events) {
        return ofType(events, "CREATE")
                .mapToLong(event -> event.version().size())
                .sum();
    }

    private static Stream<Event> ofType(List<Event> events, String recordType) {
        return events.stream().filter(event -> event.recordType().equals(recordType));
    }

    private static List<Instant> times(List<Event> events) {
        return events.stream().map(Event::time).toList();
    }
}
