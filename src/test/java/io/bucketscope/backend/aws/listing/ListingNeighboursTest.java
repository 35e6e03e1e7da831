package io.bucketscope.backend.aws.listing;

import static io.bucketscope.backend.aws.listing.ListedBuckets.fill;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsError;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.support.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A slow or failing question costs no more than it must, and holds up no other. */
class ListingNeighboursTest extends AwsScenario {

    private static final int OBJECTS = 400;
    private static final int PARALLEL_CALLS = 16;

    private Semaphore replies = new Semaphore(0);
    private CompletableFuture<Void> gate = new CompletableFuture<>();

    @AfterEach
    void letEverythingThrough() {
        replies.release(OBJECTS);
        gate.complete(null);
        replies = new Semaphore(0);
        gate = new CompletableFuture<>();
    }

    @Test
    void theFirstFailedCallEndsATagQuestion() {
        fill(bucket, OBJECTS);
        aws.refuse("GetObjectTagging", 403, "AccessDenied", "no");

        owner.get(summary(), "tag", "env").isProblem(502, "aws-access-denied");

        // An earlier test's last calls may still arrive.
        assertThat(aws.calls("GetObjectTagging")).isLessThanOrEqualTo(2 * PARALLEL_CALLS);
    }

    @Test
    void aStoreThatGoesDownIsNotTriedForEachObjectAndIsAskedAgainOnceItIsBack() {
        fill(bucket, 100);
        Set<String> tried = ConcurrentHashMap.newKeySet();
        bucket.objects.beforeDetails = key -> {
            if (tried.add(key) && tried.size() <= 20) {
                return;
            }
            throw new AwsError(502, "BadGateway", "The store is down");
        };

        owner.waiting().get(summary(), "tag", "env").isProblem(503, "aws-unavailable");
        assertThat(tried).hasSizeLessThanOrEqualTo(20 + 2 * PARALLEL_CALLS);

        bucket.objects.beforeDetails = key -> {};
        assertThat(owner.waiting().get(summary(), "tag", "env").column("objects"))
                .containsExactly("100");
    }

    @Test
    void aTagQuestionHoldsUpNoListing() {
        String slow = slowTagQuestion();

        assertThat(service.as("reader").get(smallBucket()).column("objects")).containsExactly("10");

        replies.release(OBJECTS);
        assertThat(owner.waiting().get(slow).column("objects")).containsExactly("" + OBJECTS);
    }

    @Test
    void tagQuestionsTakeTurns() {
        String slow = slowTagQuestion();

        CompletableFuture<Reply> small = service.as("reader").waiting().getLater(smallBucket(), "tag", "env");
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(1))
                .until(() -> {
                    replies.release();
                    return small.isDone();
                });

        assertThat(small.join().column("objects")).containsExactly("10");
        assertThat(aws.calls("GetObjectTagging")).isLessThan(OBJECTS);
        owner.delete(slow).ok();
    }

    @Test
    void longListingsHoldUpNoneThatFitsOnAPage() {
        for (String name : List.of(bucket.name + "-a", bucket.name + "-b")) {
            List<String> keys = IntStream.range(0, 60).mapToObj(String::valueOf).toList();
            fill(aws.s3().bucket(name), keys).objects.listingGate = gate;
            String slow = owner.async()
                    .get("/v1/buckets/" + name + "/inventory/summary")
                    .is(202)
                    .execution();
            await().until(() ->
                    owner.get(slow).json().at("/progress/listedVersions").asInt(0) > 0);
        }

        assertThat(service.as("reader").get(smallBucket()).column("objects")).containsExactly("10");
    }

    /** Its calls wait for {@link #replies}. */
    private String slowTagQuestion() {
        Semaphore allowed = replies;
        fill(bucket, OBJECTS).objects.beforeDetails = key -> allowed.acquireUninterruptibly();
        String execution = owner.async().get(summary(), "tag", "env").is(202).execution();
        await().until(() -> aws.calls("GetObjectTagging") >= PARALLEL_CALLS);
        return execution;
    }

    private String smallBucket() {
        return "/v1/buckets/" + fill(aws.s3().bucket(bucket.name + "-small"), 10).name + "/inventory/summary";
    }
}
