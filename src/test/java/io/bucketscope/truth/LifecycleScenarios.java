package io.bucketscope.truth;

import static io.bucketscope.truth.RandomHistory.pick;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

interface LifecycleScenarios extends OnEngine {

    /** A copy does not show that versioning is suspended. */
    Stream<Versioning> versionings();

    @ParameterizedTest
    @MethodSource("versionings")
    default void aPreviewIsWhatS3WouldDoUnderTheRuleThatItReturns(Versioning versioning) {
        Random random = new Random(versioning.name().hashCode());
        SimulatedBucket bucket = aged("aged-" + OnEngine.label(versioning), versioning, random);
        Client client = serve(bucket);
        String path = "/v1/buckets/" + bucket.name() + "/inventory/lifecycle-preview";
        long affected = 0;

        for (int round = 0; round < 24; round++) {
            List<String> action = round % 4 < 2
                    ? List.of("action", "transition", "to", LifecycleTruth.TARGETS.get(round / 4))
                    : List.of("action", "expire");
            String[] parameters = Stream.of(
                            action,
                            versions(round % 2 == 1, random),
                            filters(random),
                            List.of("days", "" + (1 + random.nextInt(120))))
                    .flatMap(List::stream)
                    .toArray(String[]::new);
            JsonNode preview = client.allRows(path, parameters).get(0);
            RandomHistories.check(
                    client, path, parameters, List.of(new LifecycleTruth(bucket, preview.get("rule"), NOW).preview()));
            affected += preview.get("objects").asLong();
        }

        assertThat(affected).isGreaterThan(100);
    }

    private static List<String> versions(boolean noncurrent, Random random) {
        List<String> retained =
                List.of("versions", "noncurrent", "newerNoncurrentVersions", "" + (1 + random.nextInt(3)));
        return noncurrent ? retained.subList(0, random.nextBoolean() ? 2 : 4) : List.of();
    }

    private static List<String> filters(Random random) {
        return Filter.someOf(
                        random,
                        List.<Filter<Version>>of(
                                Filter.of("prefix", pick(random, List.of("", "raw", "o'neil/")), any -> true),
                                Filter.of("tag", pick(random, List.of("env=prod", "env=", "a\\=b=c=d")), any -> true),
                                Filter.of(
                                        pick(random, List.of("minSize", "maxSize")),
                                        pick(random, RandomHistory.SIZES),
                                        any -> true)))
                .parameters();
    }

    /** Two hundred days of writes and deletes in every class. */
    private static SimulatedBucket aged(String name, Versioning versioning, Random random) {
        SimulatedBucket bucket = OnEngine.bucket(name, Versioning.NEVER_ENABLED);
        List<String> keys = RandomHistory.keys(random, 400);
        for (int hours = 4800; hours > 0; hours -= 4) {
            if (versioning != Versioning.NEVER_ENABLED && hours < 4000) {
                bucket.setVersioning(hours < 2400 ? versioning : Versioning.ENABLED);
            }
            Instant time = NOW.minus(Duration.ofHours(hours + 1));
            if (random.nextInt(8) == 0) {
                bucket.delete(Actor.LIFECYCLE, time, pick(random, keys));
            } else {
                String storageClass = pick(random, Bill.CLASSES);
                // One larger object of unknown tier would make nearly every saving null.
                long size = storageClass.equals("INTELLIGENT_TIERING") ? 131_071 : pick(random, RandomHistory.SIZES);
                bucket.put(
                        Actor.LIFECYCLE,
                        time,
                        pick(random, keys),
                        OnEngine.object(size, storageClass).withTags(pick(random, RandomHistory.MAPS)));
            }
        }
        return bucket;
    }
}
