package io.bucketscope.feature.journal;

import static java.util.Objects.requireNonNullElse;
import static org.jooq.impl.DSL.denseRank;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.max;
import static org.jooq.impl.DSL.min;
import static org.jooq.impl.DSL.partitionBy;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.question.Warning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.WindowSpecification;

/**
 * What is usual for a bucket: the busiest hour of an ordinary day. Days are compared by their peaks and not hour by
 * hour, because lifecycle rules and late jobs do not keep to the clock.
 *
 * @param from the first day that counts
 * @param until the end of the last hour that counts
 * @param days how many of those days the journal covers
 */
record Baseline(Instant from, Instant until, long days) {

    /** With the day in question, this holds three runs of a weekly job. */
    static final int DAYS_BEFORE = 14;
    /** Enough for a nightly job to have run three times. */
    static final int FEW_DAYS = 4;

    private static final int WEEK = 7;

    static Baseline of(JournalSpan span, Instant since, Instant until) {
        Instant from = since.truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(DAYS_BEFORE));
        Instant start = Collections.max(List.of(from, requireNonNullElse(span.start(), until)));
        Instant end = Collections.min(List.of(until, requireNonNullElse(span.end(), until)));
        return new Baseline(
                from, until, Math.max(0, Duration.between(start, end).toDays()));
    }

    /**
     * Adds each kind's baseline of an hourly total: the highest level that several days have reached, some of them about
     * a week apart. Nightly and weekly jobs do that. An attack that goes on for some days does not.
     */
    Table<?> addTo(Table<?> hours, Field<Long> total, Field<Long> baseline) {
        Field<Instant> day = Sql.truncate(ChangeCounts.TIME, "day");
        Field<Long> peak = Sql.column("peak_" + total.getName(), Long.class);
        Field<Boolean> ordinary = Sql.column("ordinary_" + total.getName(), Boolean.class);
        Field<Long> counted =
                when(ChangeCounts.TIME.lt(Sql.timestamp(until)), total).otherwise(inline(0L));
        Table<?> peaks = Sql.with(
                hours, max(counted).over(partitionBy(ChangeCounts.KIND, day)).as(peak));
        WindowSpecification busiestFirst = partitionBy(ChangeCounts.KIND).orderBy(peak.desc(), day);
        Table<?> ranked = Sql.with(
                peaks,
                denseRank()
                        .over(busiestFirst)
                        .ge(daysThatMustReachIt())
                        .and(Sql.daysBetween(min(day).over(busiestFirst), max(day).over(busiestFirst))
                                .ge(daysApart()))
                        .as(ordinary));
        return Sql.with(
                ranked,
                max(when(ordinary, peak).otherwise(inline(0L)))
                        .over(partitionBy(ChangeCounts.KIND))
                        .as(baseline));
    }

    Optional<Warning> warning() {
        return days >= DAYS_BEFORE
                ? Optional.empty()
                : Optional.of(new Warning(
                        "short-baseline",
                        "The journal has %d of the %d days that make a baseline, so a regular job that it has not yet seen repeat may be reported."
                                .formatted(days, DAYS_BEFORE)));
    }

    private int daysThatMustReachIt() {
        return days < FEW_DAYS ? 2 : (int) Math.max(3, days / WEEK);
    }

    /** A short journal's first and last day may be too short to hold the nightly job. */
    private int daysApart() {
        return (int) Math.min(WEEK - 1, days - 2);
    }
}
