package io.bucketscope.listing;

import static io.bucketscope.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.OBJECT_TAGS;
import static io.bucketscope.catalog.MetadataColumns.USER_METADATA;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.jooq.impl.DSL.select;

import io.bucketscope.aws.AwsClients;
import io.bucketscope.catalog.Listings;
import io.bucketscope.catalog.TableColumn;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.embedded.TableLoader;
import io.bucketscope.engine.Futures;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Threads;
import io.bucketscope.question.Planning;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import io.bucketscope.sql.Sql;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Presents a listing as an inventory table, with tags and headers fetched only where the question can depend on them. */
@Component
@OnSource(Source.AWS)
final class ListedInventories implements Listings {

    private static final Field<Boolean> GONE = Sql.column("gone", Boolean.class);
    private static final Map<String, String> DETAIL_COLUMNS = TableColumn.embeddedTypes(List.of(
            TableColumn.essential(KEY.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(VERSION_ID.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(GONE.getName(), TableColumn.Type.BOOLEAN),
            TableColumn.optional(ENCRYPTION_STATUS.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(USER_METADATA.getName(), TableColumn.Type.MAP),
            TableColumn.optional(OBJECT_TAGS.getName(), TableColumn.Type.MAP)));

    private final SharedListings listings;
    private final AwsClients aws;
    private final DuckDb duckDb;
    private final TableLoader loader;
    private final ListingSettings settings;
    private final Clock clock;
    private final Executor workers;

    ListedInventories(
            SharedListings listings,
            AwsClients aws,
            DuckDb duckDb,
            TableLoader loader,
            ListingSettings settings,
            Clock clock) {
        this.clock = clock;
        this.listings = listings;
        this.aws = aws;
        this.duckDb = duckDb;
        this.loader = loader;
        this.settings = settings;
        this.workers = Threads.pool("object-details", settings.parallelCalls());
    }

    @Override
    public CompletableFuture<Listed> list(Need need, Planning planning) {
        if (!planning.mayRun()) {
            return completedFuture(new Listed(DATABASE.table("inventory"), clock.instant()));
        }
        Listing listing = listings.acquire(need, planning);
        return listing.completed
                .thenComposeAsync(
                        completed -> Futures.all(
                                candidates(listing, need).stream().map(version -> detailRow(listing, need, version))),
                        workers)
                .thenApplyAsync(details -> new Listed(joined(listing, details, planning), listing.startedAt), workers);
    }

    private List<List<@Nullable String>> candidates(Listing listing, Need need) {
        if (need.details().isEmpty()) {
            return List.of();
        }
        int most = settings.maxObjectCalls() / need.details().size();
        List<List<@Nullable String>> candidates =
                duckDb.run(DSL.selectFrom(need.candidates().apply(DATABASE.table(listing.table)))
                        .limit(most + 1));
        if (candidates.size() > most) {
            throw ListingSettings.tooLarge(
                    need.bucket(),
                    "tags, metadata and encryption take a call for each object. This question needs more than the %d that are allowed."
                            .formatted(settings.maxObjectCalls()));
        }
        return candidates;
    }

    private CompletableFuture<List<@Nullable Object>> detailRow(
            Listing listing, Need need, List<@Nullable String> version) {
        String key = requireNonNull(version.get(0));
        String versionId = version.get(1);
        String named = versionId == null && need.versioned() ? "null" : versionId;
        return Futures.all(need.details().stream()
                        .map(detail -> fetch(listing, new ObjectDetails.Wanted(detail, key, named))))
                .thenApply(parts -> parts.stream().reduce(ObjectDetails.NONE, ObjectDetails::and))
                .thenApply(
                        all -> Arrays.asList(key, versionId, all.gone(), all.encryption(), all.metadata(), all.tags()));
    }

    /** Questions on one listing share its calls, except those that failed. */
    private CompletableFuture<ObjectDetails> fetch(Listing listing, ObjectDetails.Wanted wanted) {
        return listing.details.compute(
                wanted,
                (same, earlier) -> earlier != null && !earlier.isCompletedExceptionally()
                        ? earlier
                        : CompletableFuture.supplyAsync(
                                () -> {
                                    if (listing.users.get() == 0) {
                                        throw Job.cancelled();
                                    }
                                    listing.objectCalls.incrementAndGet();
                                    return ObjectDetails.fetch(aws.s3(), listing.bucket, wanted);
                                },
                                workers));
    }

    private Table<?> joined(Listing listing, List<List<@Nullable Object>> detailRows, Planning planning) {
        String name = "details_" + UUID.randomUUID().toString().replace("-", "");
        loader.load(DATABASE, name, DETAIL_COLUMNS, detailRows.stream());
        planning.whenEnded(() -> workers.execute(() -> loader.drop(DATABASE, name)));
        Table<?> listed = DATABASE.table(listing.table).as("listed");
        Table<?> details = DATABASE.table(name).as("details");
        return select(listed.asterisk(), ENCRYPTION_STATUS, USER_METADATA, OBJECT_TAGS)
                .from(listed)
                .leftJoin(details)
                .on(
                        Sql.of(listed, KEY).eq(Sql.of(details, KEY)),
                        Sql.of(listed, VERSION_ID).isNotDistinctFrom(Sql.of(details, VERSION_ID)))
                .where(GONE.isDistinctFrom(true))
                .asTable("inventory");
    }
}
