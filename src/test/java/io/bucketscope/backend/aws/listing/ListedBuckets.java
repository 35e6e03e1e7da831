package io.bucketscope.backend.aws.listing;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.standin.FakeBucket;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Fills the stand-in's buckets with objects of 10 bytes that are tagged {@code env=prod}. */
final class ListedBuckets {

    private ListedBuckets() {}

    static FakeBucket fill(FakeBucket bucket, int count) {
        return fill(
                bucket,
                IntStream.range(0, count)
                        .mapToObj(number -> number % 3 + "/" + number)
                        .toList());
    }

    static FakeBucket fill(FakeBucket bucket, List<String> keys) {
        SimulatedBucket state = new SimulatedBucket(bucket.name, new Random(1));
        Content content = new Content(10, "tag", "STANDARD", null, Map.of("env", "prod"), Map.of());
        keys.forEach(key -> state.put(Actor.LIFECYCLE, Instant.EPOCH, key, content));
        bucket.withoutMetadata().versioning(Versioning.NEVER_ENABLED).objects.state = state;
        return bucket;
    }
}
