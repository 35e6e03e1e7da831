package io.bucketscope.core.catalog;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Provenance;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The instant that a bucket's tables describe. A copy describes the time of its newest row. On AWS the journal is
 * current, and the other tables lag.
 *
 * @param askedAt the minute of asking
 */
public record DataTimes(BucketTables tables, Instant askedAt) {

    /** AWS says that changes usually reach the inventory and the annotation table within this time. */
    private static final Duration USUAL_LAG = Duration.ofHours(1);

    public Provenance ofJournal() {
        return at(timeOf(TableKind.JOURNAL, Optional.empty()));
    }

    /** Of the inventory, brought up to date with the journal. Either may be the newer in a copy. */
    public Provenance ofLiveInventory() {
        if (tables.state(TableKind.INVENTORY) == TableState.DISABLED) {
            return at(null);
        }
        return at(
                Stream.of(ofJournal().asOf(), tables.table(TableKind.INVENTORY).newestRow())
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(null));
    }

    /** Of tables that are read as they are: the time of the one that is furthest behind. */
    public CompletableFuture<Provenance> of(Collection<TableKind> kinds, Catalog catalog, ExecutionContext context) {
        // The answer does not depend on the watermark, so it does not fail with the look-up.
        CompletableFuture<Optional<Instant>> watermark = hasWatermark()
                ? catalog.watermark(tables, askedAt, context).exceptionally(failure -> Optional.empty())
                : completedFuture(Optional.empty());
        return watermark.thenApply(found -> {
            List<Instant> known = kinds.stream()
                    .flatMap(kind -> Stream.ofNullable(timeOf(kind, found)))
                    .sorted()
                    .toList();
            return at(known.size() == kinds.size() ? known.get(0) : null);
        });
    }

    private @Nullable Instant timeOf(TableKind kind, Optional<Instant> watermark) {
        if (tables.engine().readsCopies()) {
            return tables.table(kind).newestRow();
        }
        if (tables.state(kind) == TableState.DISABLED) {
            // AWS does not say when it was frozen.
            return null;
        }
        return kind == TableKind.JOURNAL ? askedAt : watermark.orElse(askedAt.minus(USUAL_LAG));
    }

    private boolean hasWatermark() {
        return !tables.engine().readsCopies()
                && tables.state(TableKind.JOURNAL) == TableState.ACTIVE
                && tables.state(TableKind.INVENTORY) == TableState.ACTIVE;
    }

    private static Provenance at(@Nullable Instant time) {
        return new Provenance(Provenance.DataSource.METADATA, time);
    }
}
