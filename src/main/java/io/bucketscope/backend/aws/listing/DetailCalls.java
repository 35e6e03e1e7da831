package io.bucketscope.backend.aws.listing;

import io.bucketscope.core.engine.Job;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One question's calls for tags and headers. Only a few are queued at a time, and each queues the next when it ends, so
 * questions share the workers fairly and the first failure stops the remaining calls.
 */
final class DetailCalls {

    private final Listing listing;
    private final Executor workers;
    private final Queue<ObjectDetails.Wanted> waiting;
    private final AtomicInteger unanswered;
    private final Map<ObjectDetails.Wanted, ObjectDetails> answers = new ConcurrentHashMap<>();
    private final CompletableFuture<Map<ObjectDetails.Wanted, ObjectDetails>> done = new CompletableFuture<>();

    DetailCalls(Listing listing, List<ObjectDetails.Wanted> wanted, Executor workers) {
        this.listing = listing;
        this.workers = workers;
        this.waiting = new ConcurrentLinkedQueue<>(wanted);
        this.unanswered = new AtomicInteger(wanted.size());
    }

    CompletableFuture<Map<ObjectDetails.Wanted, ObjectDetails>> start(int atATime) {
        if (waiting.isEmpty()) {
            done.complete(answers);
        }
        for (int call = Math.min(atATime, waiting.size()); call > 0; call--) {
            workers.execute(this::callNext);
        }
        return done;
    }

    void cancel() {
        done.completeExceptionally(Job.cancelled());
    }

    private void callNext() {
        ObjectDetails.Wanted wanted = waiting.poll();
        if (wanted == null || done.isDone()) {
            return;
        }
        listing.details(wanted).whenComplete((details, failure) -> {
            if (failure != null) {
                done.completeExceptionally(failure);
                return;
            }
            answers.put(wanted, details);
            if (unanswered.decrementAndGet() == 0) {
                done.complete(answers);
            } else {
                workers.execute(this::callNext);
            }
        });
    }
}
