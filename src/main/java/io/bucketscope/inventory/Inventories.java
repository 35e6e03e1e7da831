package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.Listings;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.Versioning;
import io.bucketscope.engine.Database;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Provenance;
import io.bucketscope.question.Query;
import io.bucketscope.question.Warning;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Component;

/** Where a bucket's versions come from: its tables, or a listing if it has none. */
@Component
final class Inventories {

    private final Catalog catalog;
    private final Optional<Listings> listings;

    /** @param warnings what the reader of a query on these versions must be told */
    record Inventory(
            Database database,
            ObjectVersions versions,
            Provenance provenance,
            Function<Query, List<Warning>> warnings) {}

    Inventories(Catalog catalog, Optional<Listings> listings) {
        this.catalog = catalog;
        this.listings = listings;
    }

    Catalog catalog() {
        return catalog;
    }

    CompletableFuture<Inventory> fromTables(VersionTables from, Condition keys, Instant asOf, Planning planning) {
        return from.versions(catalog, keys, asOf, planning)
                .thenCombine(
                        from.provenance(catalog, asOf, planning),
                        (versions, provenance) ->
                                new Inventory(from.tables().requireDatabase(), versions, provenance, from::warnings));
    }

    /** @param candidates narrows the versions to those whose details can matter */
    CompletableFuture<Inventory> fromListing(
            BucketTables tables,
            String prefix,
            Condition keys,
            Set<Listings.Detail> details,
            Function<ObjectVersions, Table<?>> candidates,
            Planning planning) {
        boolean versioned = tables.versioning() != Versioning.NEVER_ENABLED;
        Function<Table<?>, ObjectVersions> versions = listed -> new ObjectVersions(listed, null, versioned, keys);
        Listings.Need need = new Listings.Need(
                tables.bucket().name(),
                prefix,
                versioned,
                details,
                listed -> select(KEY, VERSION_ID)
                        .from(candidates.apply(versions.apply(listed)))
                        .where(DSL.not(DSL.condition(ObjectVersions.MARKER))));
        Warning fallback = new Warning(
                "listing-fallback",
                "The bucket has no S3 Metadata, so it was listed, which is slow and capped. Tags, metadata and "
                        + "encryption are null unless a filter or grouping needs them. "
                        + catalog.nextStep(tables, TableKind.INVENTORY));
        return listings.orElseThrow()
                .list(need, planning)
                .thenApply(listed -> new Inventory(
                        Listings.DATABASE,
                        versions.apply(listed.table()),
                        new Provenance(Provenance.DataSource.LISTING, listed.startedAt()),
                        query -> List.of(fallback)));
    }
}
