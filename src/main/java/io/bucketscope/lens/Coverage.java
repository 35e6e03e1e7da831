package io.bucketscope.lens;

import static io.bucketscope.lens.LensColumns.DAY;

import io.bucketscope.engine.Lookups;
import java.time.LocalDate;
import org.jooq.Condition;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * Which reports a table has.
 *
 * @param first null, as is {@code last}, if it has none
 * @param lastInScope the last one that has the caller's buckets, up to the day that was asked for
 */
record Coverage(
        @Nullable LocalDate first,
        @Nullable LocalDate last,
        @Nullable LocalDate lastInScope) {

    static Select<?> select(Table<?> table, Condition records, Condition scope) {
        return DSL.select(
                        DSL.min(DAY).as("first_report"),
                        DSL.max(DAY),
                        DSL.max(DAY).filterWhere(scope))
                .from(table)
                .where(records);
    }

    static Coverage of(Lookups.Cells row) {
        return new Coverage(day(row, 0), day(row, 1), day(row, 2));
    }

    private static @Nullable LocalDate day(Lookups.Cells row, int index) {
        return row.get(index).map(LocalDate::parse).orElse(null);
    }
}
