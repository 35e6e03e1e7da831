package io.bucketscope.listing;

import static io.bucketscope.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.OBJECT_TAGS;
import static io.bucketscope.catalog.MetadataColumns.USER_METADATA;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.function.Predicate.not;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.Listings;
import io.bucketscope.catalog.TableColumn;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.embedded.TableLoader;
import io.bucketscope.engine.Threads;
import io.bucketscope.question.Planning;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import io.bucketscope.sql.Sql;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Presents a listing as an inventory table, with tags and headers fetched only where the question can depend on them. */
@Component
@OnSource(Source.AWS)
final class ListedInventories implements Listings {

    private static final int TABLE_WORKERS = 4;
    private static final Field<Boolean> GONE = Sql.column("gone", Boolean.class);
    private static final Map<String, String> DETAIL_COLUMNS = TableColumn.embeddedTypes(List.of(
            TableColumn.essential(KEY.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(VERSION_ID.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(GONE.getName(), TableColumn.Type.BOOLEAN),
            TableColumn.optional(ENCRYPTION_STATUS.getName(), TableColumn.Type.TEXT),
            TableColumn.optional(USER_METADATA.getName(), TableColumn.Type.MAP),
            TableColumn.optional(OBJECT_TAGS.getName(), TableColumn.Type.MAP)));

    private final SharedListings listings;
    private final DuckDb duckDb;
    private final TableLoader loader;
    private final ListingSettings settings;
    private final Clock clock;
    private final Executor callWorkers;
    /** Apart from those that call the store, so that a question that needs no details waits for none. */
    private final Executor tableWorkers = Threads.pool("listed-tables", TABLE_WORKERS);

    /** One question's table of details, and the listing joined with it. */
    private record Details(Listing listing, Need need, Planning planning, String table, Table<?> inventory) {}

    private record Candidate(String key, @Nullable String versionId) {}

    ListedInventories(
            SharedListings listings, DuckDb duckDb, TableLoader loader, ListingSettings settings, Clock clock) {
        this.listings = listings;
        this.duckDb = duckDb;
        this.loader = loader;
        this.settings = settings;
        this.clock = clock;
        this.callWorkers = Threads.pool("object-details", settings.parallelCalls());
    }

    @Override
    public CompletableFuture<Listed> list(Need need, Planning planning) {
        if (!planning.mayRun()) {
            return completedFuture(new Listed(DATABASE.table("inventory"), clock.instant()));
        }
        Listing listing = listings.acquire(need, planning);
        return listing.completed.thenComposeAsync(
                completed -> {
                    String table = "details_" + UUID.randomUUID().toString().replace("-", "");
                    loader.create(DATABASE, table, DETAIL_COLUMNS);
                    planning.whenEnded(() -> tableWorkers.execute(() -> loader.drop(DATABASE, table)));
                    Details details = new Details(listing, need, planning, table, joined(listing, table));
                    return fill(details, Set.of()).thenApply(inventory -> new Listed(inventory, listing.startedAt));
                },
                tableWorkers);
    }

    /** A version that proves gone may make an older one current, whose details then matter too. */
    private CompletableFuture<Table<?>> fill(Details details, Set<Candidate> known) {
        List<Candidate> candidates = candidates(details);
        List<Candidate> unknown =
                candidates.stream().filter(not(known::contains)).toList();
        if (unknown.isEmpty()) {
            return completedFuture(details.inventory());
        }
        DetailCalls calls = new DetailCalls(
                details.listing(),
                unknown.stream().flatMap(version -> wanted(details, version)).toList(),
                callWorkers);
        details.planning().whenEnded(calls::cancel);
        return calls.start(settings.parallelCalls())
                .thenComposeAsync(
                        answers -> {
                            loader.append(
                                    DATABASE,
                                    details.table(),
                                    unknown.stream()
                                            .map(version -> row(
                                                    version,
                                                    wanted(details, version).map(answers::get))));
                            return answers.values().stream().anyMatch(ObjectDetails::gone)
                                    ? fill(details, Set.copyOf(candidates))
                                    : completedFuture(details.inventory());
                        },
                        tableWorkers);
    }

    private List<Candidate> candidates(Details details) {
        Need need = details.need();
        if (need.details().isEmpty()) {
            return List.of();
        }
        int most = settings.maxObjectCalls() / need.details().size();
        List<List<@Nullable String>> rows = duckDb.run(
                DSL.selectFrom(need.candidates().apply(details.inventory())).limit(most + 1));
        if (rows.size() > most) {
            throw settings.tooManyCalls(need.bucket());
        }
        return rows.stream()
                .map(row -> new Candidate(requireNonNull(row.get(0)), row.get(1)))
                .toList();
    }

    private static Stream<ObjectDetails.Wanted> wanted(Details details, Candidate version) {
        boolean versioned =
                details.need().versioned() && details.listing().pages.listsVersions();
        String id = version.versionId() == null && versioned ? "null" : version.versionId();
        return details.need().details().stream().map(detail -> new ObjectDetails.Wanted(detail, version.key(), id));
    }

    private static List<@Nullable Object> row(Candidate version, Stream<ObjectDetails> parts) {
        ObjectDetails all = parts.reduce(ObjectDetails.NONE, ObjectDetails::and);
        return Arrays.asList(
                version.key(), version.versionId(), all.gone(), all.encryption(), all.metadata(), all.tags());
    }

    private static Table<?> joined(Listing listing, String detailsTable) {
        Table<?> listed = DATABASE.table(listing.table).as("listed");
        Table<?> details = DATABASE.table(detailsTable).as("details");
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
