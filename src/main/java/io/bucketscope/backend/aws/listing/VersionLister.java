package io.bucketscope.backend.aws.listing;

import io.bucketscope.core.engine.Job;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists every version under a prefix, each once. A prefix with more than one page is split into its folders while
 * there are idle workers. Splitting by folder, and not by ranges of keys, holds whatever order a store lists in.
 */
final class VersionLister {

    /** With more folders than this, most of their pages would be nearly empty. */
    private static final int MOST_FOLDERS = 100;

    private final BucketPages pages;
    private final Executor workers;
    private final int parallelCalls;
    private final BooleanSupplier stopped;
    private final Consumer<Page> sink;
    private final AtomicInteger open = new AtomicInteger();
    private final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

    VersionLister(
            BucketPages pages, Executor workers, int parallelCalls, BooleanSupplier stopped, Consumer<Page> sink) {
        this.pages = pages;
        this.workers = workers;
        this.parallelCalls = parallelCalls;
        this.stopped = stopped;
        this.sink = sink;
    }

    CompletableFuture<?> list(String prefix, Page first) {
        schedule(() -> begin(prefix, first));
        return done;
    }

    private void begin(String prefix, Page first) {
        if (first.isLast() || open.get() >= parallelCalls || !split(prefix)) {
            carryOn(first);
        }
    }

    private boolean split(String prefix) {
        Page level = pages.first(prefix, "/");
        if (!level.isLast() || level.folders().size() > MOST_FOLDERS) {
            return false;
        }
        sink.accept(level);
        level.folders().forEach(folder -> schedule(() -> begin(folder.prefix(), pages.first(folder.prefix(), null))));
        return true;
    }

    /** The next page is asked for before this one is stored. */
    private void carryOn(Page page) {
        Supplier<Page> next = page.next();
        if (next != null) {
            schedule(() -> carryOn(next.get()));
        }
        sink.accept(page);
    }

    private void schedule(Runnable step) {
        open.incrementAndGet();
        workers.execute(() -> {
            try {
                if (stopped.getAsBoolean() || done.isDone()) {
                    throw Job.cancelled();
                }
                step.run();
                if (open.decrementAndGet() == 0) {
                    done.complete(null);
                }
            } catch (RuntimeException failure) {
                done.completeExceptionally(failure);
            }
        });
    }
}
