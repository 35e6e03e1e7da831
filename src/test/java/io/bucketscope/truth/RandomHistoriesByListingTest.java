package io.bucketscope.truth;

import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.standin.AwsScenario;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bucket without S3 Metadata gives the same answers, from a listing that is paged and split. */
class RandomHistoriesByListingTest extends AwsScenario {

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(longs = {30, 31, 32})
    void answersAreTheBucketsOwnState(long seed) {
        SimulatedBucket state = RandomHistory.of(bucket.name, seed).bucket();
        bucket.withoutMetadata().versioning(state.versioning()).objects.state = state;
        Random random = new Random(seed);
        for (int round = 0; round < 10; round++) {
            InventoryTruth truth = InventoryTruth.random(state, random);
            // The history's user metadata cannot travel in HTTP headers.
            if (!truth.filter().parameters().contains("metadata")) {
                Filter<Version> filter = truth.filter().and(Filter.of("versions", truth.versions(), any -> true));
                String by = RandomHistory.pick(random, List.of("encryption", "tag:env", "storageClass"));
                RandomHistories.check(owner, summary(), truth.filter().with(), truth.summary());
                RandomHistories.check(
                        owner,
                        path("inventory/breakdown"),
                        filter.with("by", by),
                        truth.breakdown(by, clock.instant()));
                RandomHistories.check(owner, path("inventory/prefixes"), filter.with("depth", "3"), truth.prefixes(3));
                RandomHistories.check(owner, path("inventory/duplicates"), filter.with(), truth.duplicates());
            }
        }
    }
}
