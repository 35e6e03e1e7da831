package io.bucketscope.backend.aws.listing;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.embedded.TableLoader;
import io.bucketscope.base.runtime.FairQueue;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.SnapshotReader;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.Job;
import io.bucketscope.core.question.ExecutionContext;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;

/** Lets questions that are asked together share a listing, and keeps the number and the size of listings in bounds. */
@OnSource(Source.AWS)
final class SharedListings {

    static final Database DATABASE = Database.embedded("listings");

    private static final Duration SHARED_FOR = Duration.ofSeconds(30);
    private static final Duration TOO_LARGE_FOR = Duration.ofHours(1);
    /** How soon {@code no-cache} may list a too large prefix again. Without a delay, a retrying client would list it endlessly. */
    private static final Duration RECOUNT_AFTER = Duration.ofMinutes(5);

    private static final int MOST_WAITING = 200;

    private final AwsClients aws;
    private final TableLoader loader;
    private final ListingSettings settings;
    private final Clock clock;
    private final Executor workers;
    private final FairQueue queue;
    private final List<Listing> listings = new ArrayList<>();
    private final List<TooLarge> tooLarge = new ArrayList<>();

    private record TooLarge(String bucket, String prefix, Instant found) {}

    SharedListings(AwsClients aws, TableLoader loader, ListingSettings settings, Clock clock, Pools pools) {
        this.aws = aws;
        this.loader = loader;
        this.settings = settings;
        this.clock = clock;
        this.workers = pools.pool("listing", settings.parallelCalls());
        this.queue = new FairQueue(settings.maxActive(), MOST_WAITING, workers);
    }

    /** The listing is kept until the execution ends. It is abandoned if all its executions end before it completes. */
    Listing acquire(SnapshotReader.Need need, ExecutionContext context) {
        Listing listing = findOrStart(need, context.mayReuse());
        context.reportWith(listing::progress);
        context.whenEnded(() -> release(listing));
        return listing;
    }

    private synchronized Listing findOrStart(SnapshotReader.Need need, boolean mayReuse) {
        Instant now = clock.instant();
        Predicate<TooLarge> isWithin =
                known -> known.bucket().equals(need.bucket()) && known.prefix().startsWith(need.prefix());
        tooLarge.removeIf(known -> known.found().plus(TOO_LARGE_FOR).isBefore(now));
        if (!mayReuse) {
            tooLarge.removeIf(
                    isWithin.and(known -> known.found().plus(RECOUNT_AFTER).isBefore(now)));
        }
        if (tooLarge.stream().anyMatch(isWithin)) {
            throw settings.tooManyVersions(need.bucket(), true);
        }
        // Without reuse, not even a running listing is shared, since it may have missed what the caller just wrote.
        Listing listing = listings.stream()
                .filter(candidate -> mayReuse && candidate.serves(need, now.minus(SHARED_FOR)))
                .reduce((older, newer) -> newer)
                .orElseGet(() -> start(need));
        listing.users.incrementAndGet();
        return listing;
    }

    private synchronized void release(Listing listing) {
        if (listing.users.decrementAndGet() == 0) {
            listing.completed.completeExceptionally(Job.cancelled());
        }
    }

    private Listing start(SnapshotReader.Need need) {
        Listing listing = new Listing(aws.s3(), need.bucket(), need.prefix(), clock.instant());
        listings.add(listing);
        CompletableFuture.supplyAsync(() -> listing.pages.first(listing.prefix, null), workers)
                .thenCompose(first -> awaitTurn(listing, first).thenCompose(granted -> list(listing, first)))
                .whenComplete((done, failure) -> {
                    if (failure == null) {
                        listing.completed.complete(clock.instant());
                    } else {
                        listing.completed.completeExceptionally(failure);
                    }
                });
        return listing;
    }

    /** A listing that fits on one page skips the queue, so long ones never delay it. */
    private CompletableFuture<?> awaitTurn(Listing listing, Page first) {
        if (listing.completed.isDone()) {
            throw Job.cancelled();
        }
        if (first.isLast()) {
            return completedFuture(listing);
        }
        CompletableFuture<Listing> turn = new CompletableFuture<>();
        queue.enter(listing.bucket, listing.completed, () -> turn.complete(listing));
        return turn;
    }

    private CompletableFuture<?> list(Listing listing, Page first) {
        loader.create(DATABASE, listing.table, ListedRows.COLUMNS);
        ListedRows rows = new ListedRows();
        Consumer<Page> sink = page -> store(listing, rows.of(page));
        return new VersionLister(listing, workers, settings.parallelCalls(), sink).list(first);
    }

    private void store(Listing listing, List<List<@Nullable Object>> rows) {
        if (listing.versions.addAndGet(rows.size()) > settings.maxVersions()) {
            synchronized (this) {
                tooLarge.add(new TooLarge(listing.bucket, listing.prefix, clock.instant()));
            }
            throw settings.tooManyVersions(listing.bucket, false);
        }
        loader.append(DATABASE, listing.table, rows.stream());
    }

    @Scheduled(fixedDelayString = "5s")
    void dropUnused() {
        List<Listing> unused;
        synchronized (this) {
            Instant cutOff = clock.instant().minus(SHARED_FOR);
            unused = listings.stream()
                    .filter(listing -> listing.users.get() == 0 && !listing.isNewerThan(cutOff))
                    .toList();
            listings.removeAll(unused);
        }
        unused.forEach(listing -> loader.drop(DATABASE, listing.table));
    }
}
