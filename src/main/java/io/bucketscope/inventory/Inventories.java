package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.Listings;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.Versioning;
import io.bucketscope.engine.Database;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Warning;
import java.time.Instant;
import java.util.ArrayList;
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
    record Inventory(Database database, ObjectVersions versions, Function<Query, List<Warning>> warnings) {}

    Inventories(Catalog catalog, Optional<Listings> listings) {
        this.catalog = catalog;
        this.listings = listings;
    }

    Catalog catalog() {
        return catalog;
    }

    CompletableFuture<Inventory> fromTables(
            BucketTables tables, boolean live, Condition keys, Instant asOf, Planning planning) {
        return ObjectVersions.of(catalog, tables, live, keys, asOf, planning)
                .thenApply(versions -> new Inventory(tables.requireDatabase(), versions, query -> {
                    List<Warning> warnings = new ArrayList<>(TableGuard.warnings(tables, TableKind.INVENTORY, query));
                    if (live) {
                        warnings.addAll(TableGuard.warnings(tables, TableKind.JOURNAL, query));
                    }
                    if (versions.inventory() == null) {
                        warnings.add(
                                new Warning(
                                        "journal-only",
                                        "The bucket has no inventory table, so objects that the journal has no record of are missing."));
                    }
                    return warnings;
                }));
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
        Function<Table<?>, ObjectVersions> versions = listed -> new ObjectVersions(listed, null, null, versioned, keys);
        Listings.Need need = new Listings.Need(
                tables.bucket().name(),
                prefix,
                versioned,
                details,
                listed -> select(KEY, VERSION_ID)
                        .from(candidates.apply(versions.apply(listed)))
                        .where(DSL.not(DSL.condition(ObjectVersions.MARKER))));
        Warning listed = new Warning(
                "listing-fallback",
                "The bucket has no S3 Metadata, so it was listed, which is slow and capped. Tags, metadata and "
                        + "encryption are null unless a filter or grouping needs them. "
                        + catalog.nextStep(tables, TableKind.INVENTORY));
        return listings.orElseThrow()
                .inventory(need, planning)
                .thenApply(table -> new Inventory(Listings.DATABASE, versions.apply(table), query -> List.of(listed)));
    }
}
