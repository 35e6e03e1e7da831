package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.IS_DELETE_MARKER;
import static io.bucketscope.catalog.MetadataColumns.LAST_MODIFIED_DATE;
import static io.bucketscope.catalog.TableKind.INVENTORY;
import static io.bucketscope.catalog.TableKind.JOURNAL;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.DataTimes;
import io.bucketscope.catalog.RequiredColumns;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.catalog.Versioning;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Provenance;
import io.bucketscope.question.Query;
import io.bucketscope.question.Warning;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;

/**
 * The tables from which a bucket's versions are read, and whether they can be trusted with that.
 *
 * @param live whether to bring the inventory up to date with the journal
 */
public record VersionTables(BucketTables tables, boolean live) {

    private enum Freshness {
        LIVE,
        INVENTORY
    }

    public static final Parameter<?> FRESHNESS = Parameter.optional(
                    "freshness",
                    Format.oneOf(Freshness.class),
                    "`live` brings the inventory up to date with the journal. `inventory` reads that table alone, which is up to an hour old.")
            .orElse("live");

    private static final String INVENTORY_ALONE = "To answer from the inventory alone, add freshness=inventory.";

    private static final Warning JOURNAL_ONLY = new Warning(
            "journal-only",
            "The bucket has no inventory table, so objects that the journal has no record of are missing.");

    public static VersionTables of(BucketTables tables, Arguments arguments) {
        return new VersionTables(tables, arguments.get(FRESHNESS) == Freshness.LIVE);
    }

    /**
     * Refuses tables that are not whole, for a question that takes {@link #FRESHNESS}.
     *
     * @param columns what the answer filters, groups, ranks or sums by
     */
    public void requireUsable(TableGuard guard, boolean allowPartial, Collection<Field<?>> columns) {
        if (live && !hasInventory() && tables.state(JOURNAL) == TableState.ACTIVE) {
            if (!allowPartial) {
                guard.requireActive(
                        tables,
                        INVENTORY,
                        "To count only the objects that the journal has seen, add allowPartial=true.");
            }
            requireColumns(columns);
            return;
        }
        guard.requireReadable(tables, INVENTORY, allowPartial);
        new VersionTables(tables, false).requireColumns(columns);
        if (live) {
            guard.requireActive(tables, JOURNAL, INVENTORY_ALONE);
            requireColumns(columns, INVENTORY_ALONE);
        }
    }

    /** Refuses tables that lack one of these columns, or one that it takes to tell which versions exist. */
    public void requireColumns(Collection<Field<?>> columns) {
        requireColumns(columns, "");
    }

    /** @param keys a condition on the key alone */
    public CompletableFuture<ObjectVersions> versions(
            Catalog catalog, Condition keys, Instant asOf, Planning planning) {
        CompletableFuture<Optional<Instant>> watermark =
                hasInventory() && live ? catalog.watermark(tables, asOf, planning) : completedFuture(Optional.empty());
        return watermark.thenApply(time -> new ObjectVersions(
                hasInventory() ? tables.from(INVENTORY) : null,
                live
                        ? new ObjectVersions.Replay(
                                tables.from(JOURNAL),
                                time.orElse(null),
                                tables.table(JOURNAL).has(LAST_MODIFIED_DATE.getName()))
                        : null,
                tables.versioning() != Versioning.NEVER_ENABLED,
                keys));
    }

    /** What the reader of a query on these versions must be told. */
    public List<Warning> warnings(Query query) {
        List<Warning> warnings = new ArrayList<>();
        read().forEach(kind -> warnings.addAll(TableGuard.warnings(tables, kind, query)));
        if (!hasInventory()) {
            warnings.add(JOURNAL_ONLY);
        }
        return warnings;
    }

    CompletableFuture<Provenance> provenance(Catalog catalog, Instant asOf, Planning planning) {
        DataTimes times = new DataTimes(tables, asOf);
        return live ? completedFuture(times.ofLiveInventory()) : times.of(read(), catalog, planning);
    }

    /** The inventory has one row for each version, so it takes a replay to need their ids. */
    private void requireColumns(Collection<Field<?>> columns, String alternative) {
        List<Field<?>> ofVersions = live ? RequiredColumns.OF_VERSIONS : List.of(IS_DELETE_MARKER);
        List<Field<?>> needed =
                Stream.concat(columns.stream(), ofVersions.stream()).toList();
        read().forEach(kind -> RequiredColumns.require(tables, kind, needed, alternative));
    }

    private List<TableKind> read() {
        return live ? List.of(INVENTORY, JOURNAL) : List.of(INVENTORY);
    }

    private boolean hasInventory() {
        return tables.state(INVENTORY) != TableState.MISSING;
    }
}
