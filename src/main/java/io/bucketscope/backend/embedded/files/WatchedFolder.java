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
 * One folder's contents, inspected again whenever its files change. A half-finished copy looks like a smaller table, so
 * changed files are read only once they have stood still for the settle time.
 */
final class WatchedFolder<T extends FolderContents> {

    private static final int MOST_ATTEMPTS = 10;

    private final Duration settleTime;
    private final Executor inspectors;
    private final BiFunction<Folder, Optional<T>, T> inspection;

    private volatile @Nullable T last;
    private @Nullable Folder lastTried;
    private @Nullable CompletableFuture<T> pending;

    /** @param inspection blocks, and is given its own last result */
    WatchedFolder(Duration settleTime, Executor inspectors, BiFunction<Folder, Optional<T>, T> inspection) {
        this.settleTime = settleTime;
        this.inspectors = inspectors;
        this.inspection = inspection;
    }

    Optional<T> lastKnown() {
        return Optional.ofNullable(last);
    }

    /** A failed inspection is tried again next time, since its cause, such as a lack of memory, may have passed. */
    synchronized CompletableFuture<T> contentsOf(Folder now) {
        T known = last;
        if (known != null && known.folder().equals(now)) {
            return completedFuture(known);
        }
        boolean isNew = known == null || known.folder().tables().isEmpty();
        if (isNew && now.tables().isEmpty()) {
            T empty = inspection.apply(now, Optional.empty());
            last = empty;
            return completedFuture(empty);
        }
        if (pending == null || pending.isDone()) {
            lastTried = now;
            boolean settled = isNew && now.lastModified().plus(settleTime).isBefore(Instant.now());
            pending = inspectAfter(settled ? Duration.ZERO : settleTime, now, MOST_ATTEMPTS);
        }
        return pending;
    }

    /** Starts inspecting changed files before a question needs them. */
    synchronized void refresh(Folder now) {
        if (!now.equals(lastTried)) {
            var unused = contentsOf(now);
        }
    }

    private CompletableFuture<T> inspectAfter(Duration delay, Folder seen, int attempts) {
        if (attempts == 0) {
            return failedFuture(FileSet.changing());
        }
        return supplyAsync(() -> inspectIfCurrent(seen), delayedExecutor(delay.toMillis(), MILLISECONDS, inspectors))
                .thenCompose(contents -> contents.map(CompletableFuture::completedFuture)
                        .orElseGet(() -> inspectAfter(settleTime, seen.rescan(), attempts - 1)));
    }

    private Optional<T> inspectIfCurrent(Folder seen) {
        if (!seen.isCurrent()) {
            return Optional.empty();
        }
        try {
            T contents = inspection.apply(seen, lastKnown());
            if (seen.isCurrent()) {
                last = contents;
                return Optional.of(contents);
            }
        } catch (RuntimeException failure) {
            if (seen.isCurrent()) {
                throw failure;
            }
        }
        return Optional.empty();
    }
}
