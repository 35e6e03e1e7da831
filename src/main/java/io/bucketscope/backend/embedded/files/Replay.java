package io.bucketscope.backend.embedded.files;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.TableKind;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a copied journal brings the copied inventory up to date. Neither copy says when it was made, so that is
 * inferred from their rows. Records that the inventory already reflects must not be replayed: if the journal ends before
 * a version was deleted, the replay would bring it back.
 *
 * @param watermark the time up to which the inventory is complete; null to replay the whole journal
 * @param gap set if some changes are in neither table
 */
record Replay(@Nullable Instant watermark, @Nullable Problem gap) {

    private static final Replay ALL = new Replay(null, null);

    /** If an inventory reflects a change, it reflects all that happened at least this long before it. */
    private static final Duration INVENTORY_LAG = Duration.ofHours(1);

    /** Longer than the margin by which a replay starts before its watermark, so that nothing is replayed. */
    private static final Duration WELL_PAST = Duration.ofDays(1);

    private static final Duration SHORTEST_GAP = INVENTORY_LAG.multipliedBy(2);

    /** Writes throughout this long show that a bucket has no quiet hours, such as nights. */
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
        if (newest != null && newest.isAfter(end)) {
            return new Replay(newest.plus(WELL_PAST), null);
        }
        if (newest != null && !newest.plus(SHORTEST_GAP).isBefore(start)) {
            return new Replay(newest.minus(INVENTORY_LAG), null);
        }
        // Dates may be absent, or far older than the writes, as those of replicas are.
        Instant reflected = newestInBoth(inventory, journal);
        if (reflected != null || newest == null) {
            return reflected == null ? ALL : new Replay(reflected.minus(INVENTORY_LAG), null);
        }
        boolean gap = updatesUnknownObject(inventory, journal) || isBusyOnBothSides(inventory, newest, journal, start);
        return new Replay(newest.minus(INVENTORY_LAG), gap ? gap(copy.name(), newest, start) : null);
    }

    /** The time of the newest journal record that the inventory reflects. */
    private static @Nullable Instant newestInBoth(BucketCopy.Table inventory, BucketCopy.Table journal) {
        String sql = "select max(record_timestamp) from (%s) semi join (%s) using (key, sequence_number)"
                .formatted(journal.sql(), inventory.sql());
        return DuckDb.timestamp(journal.parquet().query(sql).get(0).get(0));
    }

    /** A key that the journal only updates is older than the journal. If the inventory lacks it, there is a gap. */
    private static boolean updatesUnknownObject(BucketCopy.Table inventory, BucketCopy.Table journal) {
        return journal.parquet().hasRows("""
                select 1 from (
                    select key from (%s) where record_type in ('CREATE', 'UPDATE_METADATA', 'DELETE')
                    group by key having bool_and(record_type = 'UPDATE_METADATA'))
                anti join (%s) using (key) limit 1""".formatted(journal.sql(), inventory.sql()));
    }

    /**
     * Time between the two tables may just mean that the bucket was quiet. It counts as a gap if the bucket was written
     * to steadily both up to the inventory's end and from the journal's start.
     */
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
        return table.parquet().hasRows("""
                select 1 from (select %s slice from (%s)) where slice >= 0 and slice < %d
                having count(distinct slice) = %d""".formatted(slice, table.sql(), SLICES, SLICES));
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
