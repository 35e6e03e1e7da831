package io.bucketscope.feature.journal;

import static io.bucketscope.feature.journal.ChangeCounts.CHANGES;
import static io.bucketscope.feature.journal.ChangeCounts.FIRST_SEEN;
import static io.bucketscope.feature.journal.ChangeCounts.FOLDER;
import static io.bucketscope.feature.journal.ChangeCounts.IS_HARMFUL;
import static io.bucketscope.feature.journal.ChangeCounts.KIND;
import static io.bucketscope.feature.journal.ChangeCounts.LAST_SEEN;
import static io.bucketscope.feature.journal.ChangeCounts.MINUTE;
import static io.bucketscope.feature.journal.ChangeCounts.TIME;
import static io.bucketscope.feature.journal.ChangeCounts.is;
import static io.bucketscope.feature.journal.Journal.ACTOR;
import static io.bucketscope.feature.journal.Strangers.ARRIVED;
import static org.jooq.impl.DSL.boolOr;
import static org.jooq.impl.DSL.condition;
import static org.jooq.impl.DSL.denseRank;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.max;
import static org.jooq.impl.DSL.min;
import static org.jooq.impl.DSL.partitionBy;
import static org.jooq.impl.DSL.sum;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Folders;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.feature.journal.ChangeCounts.Kind;
import java.time.Duration;
import java.time.Instant;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.WindowSpecification;
import org.jooq.impl.DSL;

/**
 * Finds where an incident begins and ends, which is seldom on the hour. A burst is one actor's deletes and overwrites
 * with no long pause between them, leaving out what that actor does in a folder all the time.
 *
 * @param days how many days the counts cover
 */
record Bursts(long days) {

    /** Whether the count belongs to an hour that is reported. */
    static final Field<Boolean> UNUSUAL = Sql.column("unusual", Boolean.class);
    /** The actor's changes of this kind in this hour. */
    static final Field<Long> BY_ACTOR = Sql.column("by_actor", Long.class);

    /** A number for each of an actor's bursts, or NULL outside any. The columns below are of the whole burst. */
    static final Field<Long> BURST = Sql.column("burst", Long.class);

    static final Field<Instant> BEGINS = Sql.column("begins", Instant.class);
    static final Field<Instant> ENDS = Sql.column("ends", Instant.class);
    static final Field<String> FIRST_FOLDER = Sql.column("first_folder", String.class);
    static final Field<String> LAST_FOLDER = Sql.column("last_folder", String.class);
    static final Field<Long> ITS_DELETES = Sql.column("burst_deletes", Long.class);
    static final Field<Long> ITS_OVERWRITES = Sql.column("burst_overwrites", Long.class);

    private static final Duration PAUSE = Duration.ofMinutes(10);
    /** A stranger has no other work that an incident could be confused with. */
    private static final Duration STRANGERS_PAUSE = Duration.ofHours(1);

    /** An actor's steady rate is what one minute in twenty reaches. */
    private static final int BUSY_MINUTES_A_DAY = 24 * 60 / 20;

    private static final Field<Boolean> SUSPECT = Sql.column("suspect", Boolean.class);
    private static final Field<String> TOP_FOLDER = Sql.column("top_folder", String.class);
    private static final Field<Long> RATE = Sql.column("rate", Long.class);
    private static final Field<Integer> RATE_RANK = Sql.column("rate_rank", Integer.class);
    private static final Field<Long> STEADY_RATE = Sql.column("steady_rate", Long.class);
    private static final Field<Boolean> IN_BURST = Sql.column("in_burst", Boolean.class);
    private static final Field<Integer> STARTS = Sql.column("starts", Integer.class);

    /** The counts of unusual hours, each with its burst. */
    Table<?> of(Table<?> counts) {
        Table<?> ofSuspects = DSL.selectFrom(Sql.with(
                        counts,
                        boolOr(condition(UNUSUAL)).over(partitionBy(ACTOR)).as(SUSPECT),
                        new Folders(1).of(FOLDER).as(TOP_FOLDER)))
                .where(SUSPECT)
                .asTable("of_suspects");
        Table<?> numbered = numbered(withSteadyRate(ofSuspects));
        // Steady work hides a burst's first and last few changes, so the minutes on either side are taken in.
        Condition blurred = STEADY_RATE.gt(0L);
        Field<Instant> begins =
                when(blurred, Sql.plus(MINUTE, Duration.ofMinutes(-1))).otherwise(FIRST_SEEN);
        Field<Instant> ends =
                when(blurred, Sql.plus(MINUTE, Duration.ofMinutes(2))).otherwise(LAST_SEEN);
        WindowSpecification burst = partitionBy(ACTOR, BURST);
        return DSL.selectFrom(Sql.with(
                        numbered,
                        min(begins).over(burst).as(BEGINS),
                        max(ends).over(burst).as(ENDS),
                        min(FOLDER).over(burst).as(FIRST_FOLDER),
                        max(FOLDER).over(burst).as(LAST_FOLDER),
                        sum(changesOf(Kind.DELETES)).over(burst).as(ITS_DELETES),
                        sum(changesOf(Kind.OVERWRITES)).over(burst).as(ITS_OVERWRITES)))
                .where(UNUSUAL)
                .asTable("unusual");
    }

    /** When the burst would be over if no more changes came. */
    static Field<Instant> pauseAfter(Field<Instant> time) {
        return when(ARRIVED.isNull(), Sql.plus(time, PAUSE)).otherwise(Sql.plus(time, STRANGERS_PAUSE));
    }

    private Table<?> withSteadyRate(Table<?> counts) {
        Table<?> rated = Sql.with(
                counts,
                sum(CHANGES).over(partitionBy(KIND, ACTOR, TOP_FOLDER, MINUTE)).as(RATE),
                sum(CHANGES).over(partitionBy(KIND, ACTOR, TIME)).as(BY_ACTOR));
        Field<Long> ordinaryRate =
                when(condition(UNUSUAL).or(ARRIVED.isNotNull()), inline(0L)).otherwise(RATE);
        Table<?> ranked = Sql.with(
                rated,
                denseRank()
                        .over(partitionBy(KIND, ACTOR, TOP_FOLDER).orderBy(ordinaryRate.desc(), MINUTE))
                        .as(RATE_RANK));
        int busyMinutes = (int) Math.max(1, days) * BUSY_MINUTES_A_DAY;
        return Sql.with(
                ranked,
                max(when(RATE_RANK.eq(busyMinutes), ordinaryRate).otherwise(inline(0L)))
                        .over(partitionBy(KIND, ACTOR, TOP_FOLDER))
                        .as(STEADY_RATE));
    }

    private static Table<?> numbered(Table<?> rated) {
        // An incident may be no faster than the steady work, and only last longer.
        Condition carriesItsHour = condition(UNUSUAL)
                .and(sum(CHANGES)
                        .over(partitionBy(KIND, ACTOR, TOP_FOLDER, TIME))
                        .coerce(Long.class)
                        .times(2)
                        .gt(BY_ACTOR))
                .and(RATE.times(60).ge(BY_ACTOR));
        Table<?> marked = Sql.with(
                rated,
                IS_HARMFUL.and(RATE.gt(STEADY_RATE.times(2)).or(carriesItsHour)).as(IN_BURST));
        Field<Instant> overAt = max(when(IN_BURST, pauseAfter(LAST_SEEN)))
                .over(Sql.rowsBefore(partitionBy(ACTOR).orderBy(FIRST_SEEN)));
        Table<?> started = Sql.with(
                marked,
                when(condition(IN_BURST).andNot(Sql.holds(overAt.ge(FIRST_SEEN))), inline(1))
                        .otherwise(inline(0))
                        .as(STARTS));
        return Sql.with(
                started,
                when(IN_BURST, sum(STARTS).over(partitionBy(ACTOR).orderBy(FIRST_SEEN)))
                        .as(BURST));
    }

    private static Field<Long> changesOf(Kind kind) {
        return when(is(kind), CHANGES).otherwise(inline(0L));
    }
}
