package io.bucketscope.feature.journal;

import static io.bucketscope.core.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.core.catalog.MetadataColumns.REQUESTER;
import static java.util.Objects.requireNonNullElse;
import static org.jooq.impl.DSL.min;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;

/**
 * The accounts that have only just begun to change a bucket. One stays a stranger for some days, so that a slow intruder
 * does not become ordinary overnight.
 *
 * @param from the start of the time in question
 */
record Strangers(Journal journal, Instant from) {

    static final Field<String> STRANGER = Sql.column("stranger", String.class);
    /** The time of their first record in the whole journal. */
    static final Field<Instant> ARRIVED = Sql.column("arrived", Instant.class);

    private static final Duration FEW_DAYS = Duration.ofDays(Baseline.FEW_DAYS);

    Table<?> table() {
        // In a journal's first days, everyone is new.
        Instant start = requireNonNullElse(journal.span().start(), from);
        Instant earliest = Collections.max(List.of(start.plus(FEW_DAYS), from.minus(FEW_DAYS)));
        return select(REQUESTER.as(STRANGER), min(RECORD_TIMESTAMP).as(ARRIVED))
                .from(journal.table())
                .where(REQUESTER.ne(Journal.LIFECYCLE))
                .groupBy(REQUESTER)
                .having(min(RECORD_TIMESTAMP).ge(Sql.timestamp(earliest)))
                .asTable("strangers");
    }

    /** To join {@link #table} with changes. */
    static Condition made(Field<String> requester, Field<Instant> time) {
        return requester.eq(STRANGER).and(time.lt(Sql.plus(ARRIVED, FEW_DAYS)));
    }
}
