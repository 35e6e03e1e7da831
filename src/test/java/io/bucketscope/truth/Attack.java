package io.bucketscope.truth;

import static io.bucketscope.truth.RandomHistory.pick;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Numbering;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Three weeks of owners' work and lifecycle expiry, with one intruder on the last day, and a twin bucket to which the
 * intruder never came.
 */
final class Attack {

    private static final List<Actor> OWNERS =
            List.of(RandomHistory.ACTORS.get(0), new Actor("777788889999", "192.0.2.7"));
    static final Actor INTRUDER = RandomHistory.ACTORS.get(1);

    private static final Duration STEP = Duration.ofMinutes(10);
    private static final Duration EXPIRY = Duration.ofDays(3);

    final SimulatedBucket bucket;
    final SimulatedBucket twin;
    final List<String> keys;

    private final Random random;
    private int writes;

    /** The seed also picks the order of numbers, and whether the intruder's account had worked in the bucket before. */
    Attack(String name, long seed) {
        random = new Random(seed);
        bucket = OnEngine.bucket(name, Versioning.ENABLED);
        twin = OnEngine.bucket(name, Versioning.ENABLED);
        bucket.setNumbering(seed % 2 == 0 ? Numbering.BY_VERSION : Numbering.BY_EVENT);
        bucket.setDisorder(Duration.ofMinutes(2));
        keys = Stream.concat(
                        RandomHistory.keys(random, 150).stream(),
                        IntStream.range(0, 450)
                                .mapToObj(number ->
                                        "photos/" + number % 7 + (number % 50 == 0 ? "/\u0001" : "/") + number))
                .distinct()
                .toList();
        Instant start = OnEngine.NOW.minus(Duration.ofDays(21));
        Instant attack = OnEngine.NOW.minus(STEP.multipliedBy(20 + random.nextInt(80)));
        keys.forEach(key -> upload(start, key));
        for (Instant time = start.plus(STEP); time.isBefore(OnEngine.NOW); time = time.plus(STEP)) {
            if (time.equals(start.plus(EXPIRY))) {
                bucket.startJournal();
                if (seed % 4 >= 2) {
                    both(time, "delivery", INTRUDER, content());
                }
            }
            work(time);
            if (time.atZone(ZoneOffset.UTC).toLocalTime().equals(LocalTime.MIDNIGHT)) {
                expire(time);
            }
            if (!time.isBefore(attack) && time.isBefore(attack.plus(STEP.multipliedBy(3)))) {
                intrude(time);
            }
        }
    }

    /** What tells one upload from another, and survives a copy. */
    static Optional<String> contentOf(SimulatedBucket bucket, String key) {
        return bucket.current(key).map(version -> version.content().eTag());
    }

    private void work(Instant time) {
        String key = pick(random, keys);
        if (random.nextInt(6) == 0) {
            Actor owner = pick(random, OWNERS);
            bucket.delete(owner, time, key);
            twin.delete(owner, time, key);
        } else {
            upload(time, key);
        }
    }

    private void upload(Instant time, String key) {
        both(time, key, pick(random, OWNERS), content());
    }

    private void both(Instant time, String key, Actor actor, Content content) {
        bucket.put(actor, time, key, content);
        twin.put(actor, time, key, content);
    }

    /** Noncurrent versions are archived, and removed a few days later. S3 may not record who removed them. */
    private void expire(Instant time) {
        for (String key : keys) {
            List<Version> versions = bucket.versionsOf(key);
            if (versions.size() > 1 && versions.get(1).lastModified().isBefore(time.minus(EXPIRY))) {
                bucket.deleteVersion(
                        random.nextBoolean() ? Actor.LIFECYCLE : Actor.UNRECORDED,
                        time,
                        key,
                        versions.get(0).id());
            } else if (versions.size() > 1 && random.nextInt(4) == 0) {
                bucket.updateVersion(Actor.LIFECYCLE, time, key, versions.get(0).id(), old -> old.inClass("GLACIER"));
            }
        }
    }

    private void intrude(Instant start) {
        int victims = 110;
        for (int victim = 1; victim <= victims; victim++) {
            Instant time = start.plus(STEP.multipliedBy(victim).dividedBy(victims + 1));
            String key = pick(random, keys);
            bucket.current(key).ifPresent(current -> {
                for (char change : pick(random, List.of("d", "d", "d", "dd", "o", "od", "do", "p", "dp", "op"))
                        .toCharArray()) {
                    switch (change) {
                        case 'd' -> bucket.delete(INTRUDER, time, key);
                        case 'o' -> bucket.put(INTRUDER, time, key, content());
                        default -> bucket.deleteVersion(INTRUDER, time, key, current.id());
                    }
                }
            });
        }
    }

    private Content content() {
        return new Content(
                random.nextInt(40) == 0 ? 6L << 30 : 1000,
                "etag-" + ++writes,
                "STANDARD",
                "SSE-S3",
                Map.of(),
                Map.of());
    }
}
