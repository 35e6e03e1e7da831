package io.bucketscope.feature.journal;

import static io.bucketscope.core.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.core.catalog.MetadataColumns.KEY;
import static io.bucketscope.core.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.core.catalog.MetadataColumns.SEQUENCE_NUMBER;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.feature.journal.Journal.ACTOR;
import static io.bucketscope.feature.journal.Strangers.ARRIVED;
import static org.jooq.impl.DSL.condition;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.max;
import static org.jooq.impl.DSL.min;
import static org.jooq.impl.DSL.select;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Folders;
import io.bucketscope.base.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;

/** Counts watched changes by kind, actor, folder and minute. All later steps of finding anomalies work on these counts. */
final class ChangeCounts {

    enum Kind {
        /** Markers, and permanent deletes of current objects. */
        DELETES,
        OVERWRITES,
        /** Writes under a key that only the writer has, which is how ransomware locks objects. */
        SSE_C_WRITES,
        WRITES,
        /** Any change by one of the {@link Strangers}. */
        NEW_REQUESTER
    }

    static final Folders FOLDERS = new Folders(10);

    /** The hour. */
    static final Field<Instant> TIME = Sql.column("time", Instant.class);

    static final Field<Instant> MINUTE = Sql.column("minute", Instant.class);
    static final Field<String> KIND = Sql.column("kind", String.class);
    static final Field<String> FOLDER = Sql.column("folder", String.class);
    static final Field<Long> CHANGES = Sql.column("changes", Long.class);
    static final Field<Long> WRITTEN = Sql.column("written", Long.class);
    static final Field<Instant> FIRST_SEEN = Sql.column("firstSeen", Instant.class);
    static final Field<Instant> LAST_SEEN = Sql.column("lastSeen", Instant.class);
    /** The sequence number of the first of these changes. */
    static final Field<String> FIRST_NUMBER = Sql.column("first_number", String.class);

    /** The kinds that a recovery plan undoes. */
    static final Condition IS_HARMFUL = is(Kind.DELETES, Kind.OVERWRITES, Kind.SSE_C_WRITES);

    private ChangeCounts() {}

    /** @param detailFrom before this time only top-level folders are told apart, which makes for far fewer rows */
    static Table<?> of(WatchedChanges watched, Instant detailFrom) {
        List<Kind> kinds = List.of(Kind.values());
        Field<Instant> hour = Sql.truncate(RECORD_TIMESTAMP, "hour");
        Table<?> changes = select(
                        hour.as(TIME),
                        when(IS_HARMFUL, Sql.truncate(RECORD_TIMESTAMP, "minute"))
                                .otherwise(hour)
                                .as(MINUTE),
                        KIND,
                        ACTOR,
                        ARRIVED,
                        when(RECORD_TIMESTAMP.ge(Sql.timestamp(detailFrom)), FOLDERS.of(KEY))
                                .when(IS_HARMFUL, new Folders(1).of(KEY))
                                .otherwise(inline(""))
                                .as(FOLDER),
                        RECORD_TIMESTAMP,
                        SEQUENCE_NUMBER,
                        when(WatchedChanges.WRITES, SIZE).as(SIZE))
                .from(watched.table())
                .crossJoin(Sql.values(KIND, kinds.stream().map(Kind::name).toList()))
                .where(condition(Sql.choose(KIND, kinds, ChangeCounts::countsAs)))
                .asTable("of_kind");
        List<Field<?>> group = List.of(TIME, MINUTE, KIND, ACTOR, ARRIVED, FOLDER);
        return select(group)
                .select(
                        count().as(CHANGES),
                        Sql.total(SIZE).as(WRITTEN),
                        min(RECORD_TIMESTAMP).as(FIRST_SEEN),
                        max(RECORD_TIMESTAMP).as(LAST_SEEN),
                        Sql.minBy(SEQUENCE_NUMBER, RECORD_TIMESTAMP).as(FIRST_NUMBER))
                .from(changes)
                .groupBy(group)
                .asTable("counts");
    }

    static Condition is(Kind... kinds) {
        return KIND.in(Stream.of(kinds).map(Kind::name).toList());
    }

    private static Field<Boolean> countsAs(Kind kind) {
        return switch (kind) {
            case DELETES -> WatchedChanges.DELETES;
            case OVERWRITES -> WatchedChanges.OVERWRITES;
            case SSE_C_WRITES -> ENCRYPTION_STATUS.eq("SSE-C").and(WatchedChanges.WRITES);
            case WRITES -> WatchedChanges.WRITES;
            case NEW_REQUESTER -> ARRIVED.isNotNull();
        };
    }
}
