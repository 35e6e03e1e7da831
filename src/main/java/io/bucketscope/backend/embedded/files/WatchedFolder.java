package io.bucketscope.backend.embedded.files;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.concurrent.CompletableFuture.supplyAsync;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.bucketscope.backend.embedded.FileSet;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one folder holds, worked out again whenever its files have changed. Half of a copy looks just like a smaller
 * table, so changed files are read only once they have stood still for a while.
 */
final class WatchedFolder<T> {

    /** How often the files may be found changed again before the wait for them is given up. */
    private static final int PATIENCE = 10;

    private final Duration settleTime;
    private final Executor inspectors;
    private final BiFunction<Folder, Optional<T>, T> inspection;

    private volatile @Nullable Inspected<T> last;
    private @Nullable Folder lastTried;
    private @Nullable CompletableFuture<T> pending;

    private record Inspected<T>(Folder folder, T contents) {}

    /** @param inspection blocks, and is given its own last result */
    WatchedFolder(Duration settleTime, Executor inspectors, BiFunction<Folder, Optional<T>, T> inspection) {
        this.settleTime = settleTime;
        this.inspectors = inspectors;
        this.inspection = inspection;
    }

    Optional<T> lastKnown() {
        return Optional.ofNullable(last).map(Inspected::contents);
    }

    /** A failure is not kept, since it says nothing about the files. */
    synchronized CompletableFuture<T> contentsOf(Folder now) {
        Inspected<T> known = last;
        if (known != null && known.folder().equals(now)) {
            return completedFuture(known.contents());
        }
        boolean isNew = known == null || known.folder().tables().isEmpty();
        if (isNew && now.tables().isEmpty()) {
            return completedFuture(keep(now, inspection.apply(now, Optional.empty())));
        }
        if (pending == null || pending.isDone()) {
            lastTried = now;
            boolean settled = isNew && now.lastModified().plus(settleTime).isBefore(Instant.now());
            pending = inspectAfter(settled ? Duration.ZERO : settleTime, now, PATIENCE);
        }
        return pending;
    }

    /** Starts on changed files that nobody is waiting for yet. */
    synchronized void prepare(Folder now) {
        if (!now.equals(lastTried)) {
            var unused = contentsOf(now);
        }
    }

    private CompletableFuture<T> inspectAfter(Duration delay, Folder seen, int patience) {
        if (patience == 0) {
            return failedFuture(FileSet.changing());
        }
        return supplyAsync(() -> inspectIfCurrent(seen), delayedExecutor(delay.toMillis(), MILLISECONDS, inspectors))
                .thenCompose(contents -> contents.map(CompletableFuture::completedFuture)
                        .orElseGet(() -> inspectAfter(settleTime, seen.rescan(), patience - 1)));
    }

    private Optional<T> inspectIfCurrent(Folder seen) {
        if (!seen.isCurrent()) {
            return Optional.empty();
        }
        try {
            T contents = inspection.apply(seen, lastKnown());
            return seen.isCurrent() ? Optional.of(keep(seen, contents)) : Optional.empty();
        } catch (RuntimeException failure) {
            if (seen.isCurrent()) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    private T keep(Folder folder, T contents) {
        last = new Inspected<>(folder, contents);
        return contents;
    }
}
