package io.bucketscope.backend.aws.listing;

import io.bucketscope.core.engine.Job;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists every version under a prefix, each once. A prefix with more than one page is split into its folders while
 * there are idle workers. Splitting by folder, and not by ranges of keys, works in whatever order a store lists.
 */
final class VersionLister {

    /** With more folders than this, most of their pages would be nearly empty. */
    private static final int MOST_FOLDERS = 100;

    private final Listing listing;
    private final Executor workers;
    private final int parallelCalls;
    private final Consumer<Page> sink;
    private final AtomicInteger pendingSteps = new AtomicInteger();
    private final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

    VersionLister(Listing listing, Executor workers, int parallelCalls, Consumer<Page> sink) {
        this.listing = listing;
        this.workers = workers;
        this.parallelCalls = parallelCalls;
        this.sink = sink;
    }

    CompletableFuture<?> list(Page first) {
        schedule(() -> begin(listing.prefix, first));
        return done;
    }

    private void begin(String prefix, Page first) {
        if (first.isLast() || pendingSteps.get() >= parallelCalls || !split(prefix)) {
            readFrom(first);
        }
    }

    private boolean split(String prefix) {
        Page level = listing.pages.first(prefix, "/");
        if (!level.isLast() || level.folders().size() > MOST_FOLDERS) {
            return false;
        }
        sink.accept(level);
        level.folders()
                .forEach(folder -> schedule(() -> begin(folder.prefix(), listing.pages.first(folder.prefix(), null))));
        return true;
    }

    /** The next page is asked for before this one is stored. */
    private void readFrom(Page page) {
        Supplier<Page> next = page.next();
        if (next != null) {
            schedule(() -> readFrom(next.get()));
        }
        sink.accept(page);
    }

    private void schedule(Runnable step) {
        pendingSteps.incrementAndGet();
        workers.execute(() -> {
            try {
                if (listing.completed.isDone() || done.isDone()) {
                    throw Job.cancelled();
                }
                step.run();
                if (pendingSteps.decrementAndGet() == 0) {
                    done.complete(null);
                }
            } catch (RuntimeException failure) {
                done.completeExceptionally(failure);
            }
        });
    }
}
