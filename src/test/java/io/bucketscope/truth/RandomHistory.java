package io.bucketscope.truth;

import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A bucket after a seeded, random history, and the tables that S3 would have for it. */
public record RandomHistory(SimulatedBucket bucket, SimulatedTables tables, List<Event> events) {

    public static final Instant START = Instant.parse("2026-03-06T00:00:00Z");
    public static final Instant WATERMARK = START.plus(Duration.ofDays(4)).plus(Duration.ofMinutes(20));

    static final List<String> FOLDERS = List.of(
            "",
            "raw/",
            "raw/2026/",
            "raw/2026/12/x/",
            "raw_x/",
            "Raw/",
            "50%/",
            "o'neil/",
            "a b+c/",
            "a//",
            "/lead/",
            "back\\",
            "😀/深/",
            "\uFFFD/",
            "{0}?/");
    static final List<String> NAMES = List.of(
            "",
            "null",
            "a.jpg",
            "b.JPG",
            "c.tar.gz",
            ".hidden",
            "d.",
            " padded ",
            "two\nlines.txt",
            "cr\r.txt",
            "say \"hi\", ok.csv",
            "=1+1",
            "x' OR '1'='1",
            "--;/*",
            "nb\u00a0sp.é");
    static final List<String> CLASSES = List.of("STANDARD", "STANDARD_IA", "GLACIER");
    static final List<String> ENCRYPTIONS = Arrays.asList(null, "SSE-S3", "SSE-KMS");
    static final List<Map<String, String>> MAPS = List.of(
            Map.of(),
            Map.of("env", "prod"),
            Map.of("env", ""),
            Map.of("Env", "null", "a=b", "c=d"),
            Map.of("env", "x, y=\"z\"\\", "é", "😀"));
    static final List<Long> SIZES =
            List.of(0L, 1L, 999L, 1000L, 131_071L, 131_072L, 1L << 20, 1L << 30, 5L << 30, 4L << 40);
    static final List<Actor> ACTORS =
            List.of(new Actor("111122223333", "192.0.2.10"), new Actor("444455556666", "2001:db8::7"), Actor.LIFECYCLE);
    static final List<String> NOTE_NAMES = List.of("status", "note", "résumé");
    static final List<String> NOTE_TEXTS = List.of(
            "{\"state\":\"FAILED\",\"try\":2,\"at\":{\"step\":\"a=b\"},\"tags\":[\"x\",\"y\"],\"a b\":true}",
            "{\"state\":\"DONE\",\"try\":1.5,\"at\":null}",
            "100% plain\n\"text\"",
            "[1,2]",
            "{\"state\":\"FAILED\"",
            "42");

    private static final int CHANGES = 700;
    private static final Duration LENGTH = Duration.ofDays(5);

    /** The seed also picks the versioning: never, from the start, or switched back and forth. */
    public static RandomHistory of(String name, long seed) {
        Random random = new Random(seed);
        SimulatedBucket bucket = new SimulatedBucket(name, random);
        List<String> keys = keys(random, 90);
        bucket.setVersioning(seed % 3 == 1 ? Versioning.ENABLED : Versioning.NEVER_ENABLED);
        // The inventory may have taken in some of what follows the watermark.
        Instant snapshot = WATERMARK.plus(Duration.ofMinutes(random.nextInt(300)));
        List<Version> inventory = null;
        for (int change = 0; change < CHANGES; change++) {
            Instant time =
                    START.plus(LENGTH.dividedBy(CHANGES).multipliedBy(change)).truncatedTo(ChronoUnit.MILLIS);
            if (change == CHANGES / 5) {
                bucket.startJournal();
            }
            if (inventory == null && time.isAfter(snapshot)) {
                inventory = bucket.versions();
            }
            if (seed % 3 == 2 && random.nextInt(60) == 0) {
                bucket.setVersioning(
                        bucket.versioning() == Versioning.ENABLED ? Versioning.SUSPENDED : Versioning.ENABLED);
            }
            // Records' times are not in the order of their sequence numbers, and changes often come in bursts on one
            // key.
            String key = pick(random, keys);
            do {
                change(bucket, random, time.plusMillis(random.nextInt(1_200_000) - 600_000), key);
            } while (random.nextInt(4) == 0);
        }
        return delivered(bucket, inventory, random);
    }

    /** With an inventory that is up to date, and a journal that still lacks each version's last change. */
    RandomHistory withLateJournal() {
        Set<String> undelivered =
                bucket.versions().stream().map(Version::sequenceNumber).collect(toSet());
        List<Event> journal = events.stream()
                .filter(event -> !undelivered.contains(event.sequenceNumber()))
                .toList();
        return new RandomHistory(
                bucket, new SimulatedTables(bucket.name(), bucket.versions(), journal, bucket.notes()), journal);
    }

    static List<String> keys(Random random, int count) {
        return Stream.generate(() -> pick(random, FOLDERS) + pick(random, NAMES))
                .filter(key -> !key.isEmpty())
                .limit(count)
                .toList();
    }

    /** With the journal as S3 may deliver it: in no order, and some of it twice. */
    static RandomHistory delivered(SimulatedBucket bucket, List<Version> inventory, Random random) {
        List<Event> delivered = new ArrayList<>(bucket.journal());
        bucket.journal().stream().filter(event -> random.nextInt(15) == 0).forEach(delivered::add);
        Collections.shuffle(delivered, random);
        return new RandomHistory(
                bucket, new SimulatedTables(bucket.name(), inventory, delivered, bucket.notes()), bucket.journal());
    }

    static void change(SimulatedBucket bucket, Random random, Instant time, String key) {
        Actor actor = pick(random, ACTORS);
        List<Version> versions = bucket.versionsOf(key);
        String anyVersion = versions.isEmpty() ? null : pick(random, versions).id();
        UnaryOperator<Content> update =
                content -> content.inClass(pick(random, CLASSES)).withTags(pick(random, MAPS));
        switch (random.nextInt(11)) {
            case 0, 1 -> bucket.delete(actor, time, key);
            // A lifecycle rule removes a key's oldest version, and no current object.
            case 2 -> {
                if (actor.equals(Actor.LIFECYCLE) && versions.size() > 1) {
                    bucket.deleteVersion(actor, time, key, versions.get(0).id());
                } else {
                    bucket.deleteVersion(
                            actor.equals(Actor.LIFECYCLE) ? Actor.UNRECORDED : actor, time, key, anyVersion);
                }
            }
            case 3 -> bucket.update(actor, time, key, update);
            case 6 -> bucket.updateVersion(actor, time, key, anyVersion, update);
            case 4, 5 -> bucket.annotate(actor, time, key, pick(random, NOTE_NAMES), pick(random, NOTE_TEXTS));
            default ->
                bucket.put(
                        actor,
                        time,
                        key,
                        new Content(
                                pick(random, SIZES),
                                "etag-" + random.nextInt(3),
                                pick(random, CLASSES),
                                pick(random, ENCRYPTIONS),
                                pick(random, MAPS),
                                pick(random, MAPS)));
        }
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
