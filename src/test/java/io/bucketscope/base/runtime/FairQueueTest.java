package io.bucketscope.base.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {

    private final FairQueue queue = new FairQueue(1, 4, Runnable::run);
    private final List<String> started = new ArrayList<>();
    private final Map<String, CompletableFuture<Void>> jobs = new HashMap<>();

    @Test
    void callersTakeTurns() {
        Stream.of("a1", "a2", "a3", "a4", "b1").forEach(this::enter);

        for (int i = 0; i < 5; i++) {
            jobs.get(started.get(i)).complete(null);
        }

        assertThat(started).containsExactly("a1", "a2", "b1", "a3", "a4");
    }

    @Test
    void aFullQueueRefusesTheGreediestCaller() {
        Stream.of("a1", "a2", "a3", "a4", "a5", "a6", "b1").forEach(this::enter);

        assertThat(jobs.keySet().stream().filter(job -> jobs.get(job).isCompletedExceptionally()))
                .containsExactlyInAnyOrder("a5", "a6");
    }

    @Test
    void aJobCancelledWhileWaitingNeverStarts() {
        Stream.of("a1", "a2", "a3").forEach(this::enter);

        jobs.get("a2").cancel(false);
        jobs.get("a1").complete(null);

        assertThat(started).containsExactly("a1", "a3");
    }

    private void enter(String job) {
        jobs.put(job, new CompletableFuture<>());
        queue.enter(job.substring(0, 1), jobs.get(job), () -> started.add(job));
    }
}
