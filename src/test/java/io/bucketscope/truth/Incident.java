package io.bucketscope.truth;

import static java.util.stream.Collectors.joining;

import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.Numbering;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * A bucket with a seeded, random past of any changes by anyone, and what each change really did.
 *
 * @param steps each key's writes and deletes, in the order in which they happened
 */
record Incident(RandomHistory history, Map<String, List<Step>> steps) {

    private static final int CHANGES = 1500;
    private static final int JOURNAL_FROM = 400;
    private static final Duration APART = Duration.ofMinutes(4);

    static final Instant SINCE = timeOf(900);
    static final Instant UNTIL = timeOf(1400);

    /** @param displaced the object that was current before and is not afterwards, if there is one */
    record Step(Event event, Version displaced) {

        boolean makesVersion() {
            return event.version() != null;
        }
    }

    /** The seed also picks the versioning (never, from the start, or back and forth) and the order of numbers. */
    static Incident of(String name, long seed) {
        Random random = new Random(seed);
        SimulatedBucket bucket = new SimulatedBucket(name, random);
        bucket.setVersioning(seed % 3 == 1 ? Versioning.ENABLED : Versioning.NEVER_ENABLED);
        bucket.setNumbering(seed % 2 == 0 ? Numbering.BY_VERSION : Numbering.BY_EVENT);
        List<String> keys = RandomHistory.keys(random, 250);
        int snapshot = CHANGES - random.nextInt(15);
        List<Version> inventory = List.of();
        Map<String, List<Step>> steps = new HashMap<>();
        for (int change = 0; change < CHANGES; change++) {
            if (change == JOURNAL_FROM) {
                bucket.startJournal();
                steps.clear();
            }
            if (seed % 3 == 2 && random.nextInt(60) == 0) {
                bucket.setVersioning(
                        bucket.versioning() == Versioning.ENABLED ? Versioning.SUSPENDED : Versioning.ENABLED);
            }
            String key = RandomHistory.pick(random, keys);
            Version before = bucket.current(key).orElse(null);
            int recorded = bucket.journal().size();
            RandomHistory.change(bucket, random, timeOf(change), key);
            Version displaced = isSame(bucket.current(key).orElse(null), before) ? null : before;
            bucket.journal().subList(recorded, bucket.journal().size()).stream()
                    .filter(event -> event.recordType().matches("CREATE|DELETE"))
                    .forEach(event -> steps.computeIfAbsent(key, none -> new ArrayList<>())
                            .add(new Step(event, displaced)));
            if (change < snapshot) {
                inventory = bucket.versions();
            }
        }
        return new Incident(RandomHistory.delivered(bucket, inventory, random), steps);
    }

    static boolean isSame(Version one, Version other) {
        return one != null && other != null && other.joinKey().equals(one.joinKey());
    }

    SimulatedBucket bucket() {
        return history.bucket();
    }

    /** The version as it is now, if it still exists. */
    Optional<Version> survivor(Version version) {
        return bucket().versionsOf(version.key()).stream()
                .filter(each -> isSame(each, version))
                .findFirst();
    }

    /** What the first chosen change displaced, of those that no write or marker of another kind has followed. */
    Optional<Version> toBringBack(String key, Predicate<Event> chosen) {
        Version wanted = null;
        for (Step step : steps.get(key)) {
            if (chosen.test(step.event())) {
                wanted = wanted == null ? step.displaced() : wanted;
            } else if (step.makesVersion()) {
                wanted = null;
            }
        }
        return Optional.ofNullable(wanted);
    }

    /** Whether the key's newest version or marker was made by a chosen change. */
    boolean hasChosenOnTop(String key, Predicate<Event> chosen) {
        List<Version> versions = bucket().versionsOf(key);
        return !versions.isEmpty()
                && steps.get(key).stream()
                        .filter(step -> step.makesVersion()
                                && Objects.equals(
                                        step.event().versionId(),
                                        versions.get(versions.size() - 1).id()))
                        .reduce((earlier, later) -> later)
                        .filter(step -> chosen.test(step.event()))
                        .isPresent();
    }

    /** For a failure's message. */
    static String story(SimulatedBucket bucket, String key) {
        return bucket.journal().stream()
                .filter(event -> event.key().equals(key))
                .map(event -> "%s %s %s by %s"
                        .formatted(
                                event.time(),
                                JournalTruth.action(event),
                                event.versionId(),
                                event.actor().requester()))
                .collect(joining(", "));
    }

    private static Instant timeOf(int change) {
        return RandomHistory.START.plus(APART.multipliedBy(change));
    }
}
