package io.bucketscope.truth;

import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** What the scenarios that every engine must pass need of it. */
interface OnEngine {

    Instant NOW = RandomHistory.START.plus(Duration.ofDays(5)).plus(Duration.ofHours(1));

    /** Makes the history's tables available, and returns a client that may ask about them. */
    Client serve(RandomHistory history);

    /** Serves a bucket whose inventory has caught up, and whose every tenth event was delivered twice. */
    default Client serve(SimulatedBucket bucket) {
        List<Event> delivered = new ArrayList<>(bucket.journal());
        IntStream.range(0, bucket.journal().size() / 10)
                .forEach(i -> delivered.add(bucket.journal().get(i * 10)));
        return serve(new RandomHistory(
                bucket, new SimulatedTables(bucket.name(), bucket.versions(), delivered, List.of()), bucket.journal()));
    }

    static SimulatedBucket bucket(String name, Versioning versioning) {
        SimulatedBucket bucket = new SimulatedBucket(name, new Random(name.hashCode()));
        bucket.setVersioning(versioning);
        return bucket;
    }

    /** For use in a bucket's name. */
    static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Content object(long size, String storageClass) {
        return new Content(size, "etag", storageClass, "SSE-S3", Map.of(), Map.of());
    }

    static Client withoutAudit(Client client) {
        return client.with("Authorization", "Bearer reader");
    }
}
