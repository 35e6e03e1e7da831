package io.bucketscope.listing;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.aws.AwsClients;
import io.bucketscope.catalog.Listings;
import io.bucketscope.embedded.TableLoader;
import io.bucketscope.engine.FairQueue;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Threads;
import io.bucketscope.problem.Problem;
import io.bucketscope.question.Planning;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Lets questions that are asked together share a listing, and keeps the number and the size of listings in bounds. */
@Component
@OnSource(Source.AWS)
final class SharedListings {

    private static final Duration SHARED_FOR = Duration.ofSeconds(30);
    private static final Duration TOO_LARGE_FOR = Duration.ofHours(1);
    private static final int MOST_WAITING = 200;

    private final AwsClients aws;
    private final TableLoader loader;
    private final ListingSettings settings;
    private final Clock clock;
    private final Executor workers;
    private final FairQueue queue;
    private final List<Listing> listings = new ArrayList<>();
    private final List<TooLarge> tooLarge = new ArrayList<>();

    private record TooLarge(String bucket, String prefix, Instant until) {}

    SharedListings(AwsClients aws, TableLoader loader, ListingSettings settings, Clock clock) {
        this.aws = aws;
        this.loader = loader;
        this.settings = settings;
        this.clock = clock;
        this.workers = Threads.pool("listing", settings.parallelCalls());
        this.queue = new FairQueue(settings.maxActive(), MOST_WAITING, workers);
    }

    /** The listing is kept until the execution ends, and is given up if all its executions end before it does. */
    Listing acquire(Listings.Need need, Planning planning) {
        Listing listing = findOrStart(need, planning.mayReuse());
        planning.reportWith(listing::progress);
        planning.whenEnded(() -> release(listing));
        return listing;
    }

    private synchronized Listing findOrStart(Listings.Need need, boolean mayReuse) {
        Instant now = clock.instant();
        tooLarge.removeIf(known -> known.until().isBefore(now));
        if (tooLarge.stream()
                .anyMatch(known ->
                        known.bucket().equals(need.bucket()) && known.prefix().startsWith(need.prefix()))) {
            throw tooLarge(need.bucket());
        }
        Listing listing = listings.stream()
                .filter(candidate -> candidate.serves(need, mayReuse ? now.minus(SHARED_FOR) : Instant.MAX))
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

    private Listing start(Listings.Need need) {
        Listing listing = new Listing(need.bucket(), need.prefix(), clock.instant());
        listings.add(listing);
        queue.enter(
                need.bucket(),
                listing.completed,
                () -> completedFuture(listing).thenCompose(this::list).whenComplete((done, failure) -> {
                    if (failure == null) {
                        listing.completed.complete(clock.instant());
                    } else {
                        listing.completed.completeExceptionally(failure);
                    }
                }));
        return listing;
    }

    private CompletableFuture<?> list(Listing listing) {
        loader.create(Listings.DATABASE, listing.table, ListedRows.COLUMNS);
        ListedRows rows = new ListedRows();
        return new VersionLister(
                        aws.s3(),
                        listing.bucket,
                        workers,
                        settings.parallelCalls(),
                        listing.completed::isDone,
                        page -> store(listing, rows.of(page)))
                .list(listing.prefix);
    }

    private void store(Listing listing, List<List<@Nullable Object>> rows) {
        if (listing.versions.addAndGet(rows.size()) > settings.maxVersions()) {
            synchronized (this) {
                tooLarge.add(new TooLarge(
                        listing.bucket, listing.prefix, clock.instant().plus(TOO_LARGE_FOR)));
            }
            throw tooLarge(listing.bucket);
        }
        loader.append(Listings.DATABASE, listing.table, rows.stream());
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
        unused.forEach(listing -> loader.drop(Listings.DATABASE, listing.table));
    }

    private Problem tooLarge(String bucket) {
        return ListingSettings.tooLarge(
                bucket,
                "this prefix holds more than the %d versions that may be listed.".formatted(settings.maxVersions()));
    }
}
