package io.bucketscope.backend.embedded.files;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.TableKind;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a copied journal brings the copied inventory up to date. Neither says when it was copied, so their rows
 * must. What the inventory has taken in must not be replayed: the journal may end before a version was deleted.
 *
 * @param watermark null to replay it all
 * @param gap set if changes are in neither table
 */
record Replay(@Nullable Instant watermark, @Nullable Problem gap) {

    private static final Replay ALL = new Replay(null, null);

    /** An inventory that has one change has all those from this long before. */
    private static final Duration INVENTORY_LAG = Duration.ofHours(1);

    /** Clears the margin by which a replay starts before its watermark. */
    private static final Duration WELL_PAST = Duration.ofDays(1);

    private static final Duration SHORTEST_GAP = INVENTORY_LAG.multipliedBy(2);

    /** A bucket that is written to all through this long does not rest at night. */
    private static final Duration ROUND_THE_CLOCK = Duration.ofDays(1);

    private static final int SLICES = 4;

    /** May block. */
    static Replay of(BucketCopy copy) {
        BucketCopy.Table inventory = copy.table(TableKind.INVENTORY).orElse(null);
        BucketCopy.Table journal = copy.table(TableKind.JOURNAL).orElse(null);
        if (inventory == null || journal == null) {
            return ALL;
        }
        Instant start = journal.rows().span().start();
        Instant end = journal.rows().newestRow();
        if (start == null || end == null) {
            return ALL;
        }
        Instant newest = inventory.rows().newestRow();
        if (newest == null) {
            return new Replay(
                    newestInBoth(inventory, journal)
                            .map(time -> time.minus(INVENTORY_LAG))
                            .orElse(null),
                    null);
        }
        if (newest.isAfter(end)) {
            return new Replay(newest.plus(WELL_PAST), null);
        }
        boolean gap = newest.plus(SHORTEST_GAP).isBefore(start)
                && (updatesUnknownObject(inventory, journal) || isBusyOnBothSides(inventory, newest, journal, start));
        return new Replay(newest.minus(INVENTORY_LAG), gap ? gap(copy.name(), newest, start) : null);
    }

    /** For an inventory without dates: the last record that it has taken in. */
    private static Optional<Instant> newestInBoth(BucketCopy.Table inventory, BucketCopy.Table journal) {
        return Optional.ofNullable(BucketRows.time(journal.parquet()
                .query("select max(record_timestamp) from (%s) semi join (%s) using (key, sequence_number)"
                        .formatted(journal.sql(), inventory.sql()))
                .get(0)
                .get(0)));
    }

    /** A key that the journal only updates was there before it began. If the inventory lacks it, it came in between. */
    private static boolean updatesUnknownObject(BucketCopy.Table inventory, BucketCopy.Table journal) {
        return !journal.parquet()
                .query("""
                        select 1 from (
                            select key from (%s) where record_type in ('CREATE', 'UPDATE_METADATA', 'DELETE')
                            group by key having bool_and(record_type = 'UPDATE_METADATA'))
                        anti join (%s) using (key) limit 1""".formatted(journal.sql(), inventory.sql()))
                .isEmpty();
    }

    /** Silence between the tables is a quiet bucket's own, unless the writes stop and start just where the tables do. */
    private static boolean isBusyOnBothSides(
            BucketCopy.Table inventory, Instant newest, BucketCopy.Table journal, Instant start) {
        Duration silence = Duration.between(newest, start);
        Duration side = silence.compareTo(ROUND_THE_CLOCK) < 0 ? silence : ROUND_THE_CLOCK;
        return hasWritesThroughout(journal, "if(record_type = 'CREATE', record_timestamp, null)", start, side)
                && hasWritesThroughout(inventory, "last_modified_date", newest.minus(side), side);
    }

    private static boolean hasWritesThroughout(BucketCopy.Table table, String time, Instant from, Duration length) {
        String slice = "floor((epoch_ms(%s) - %d) / %d)"
                .formatted(time, from.toEpochMilli(), length.dividedBy(SLICES).toMillis());
        String filled = table.parquet()
                .query("select count(distinct slice) from (select %s slice from (%s)) where slice >= 0 and slice < %d"
                        .formatted(slice, table.sql(), SLICES))
                .get(0)
                .get(0);
        return Integer.parseInt(requireNonNull(filled)) == SLICES;
    }

    private static Problem gap(String bucket, Instant newest, Instant start) {
        return ProblemType.WINDOW_NOT_COVERED
                .because(("The inventory of bucket '%s' ends at %s and its journal begins at %s. Their rows show that"
                                + " the bucket changed in between, which neither table has.")
                        .formatted(bucket, newest, start))
                .withFix("Copy the inventory again and then the journal, or copy the journal from before the inventory"
                        + " ends. To answer from the inventory alone, add freshness=inventory.");
    }
}
