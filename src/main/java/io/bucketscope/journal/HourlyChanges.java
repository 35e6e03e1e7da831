package io.bucketscope.journal;

import static io.bucketscope.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.catalog.MetadataColumns.REQUESTER;
import static io.bucketscope.catalog.MetadataColumns.SEQUENCE_NUMBER;
import static io.bucketscope.journal.JournalEvents.ACTION;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.partitionBy;
import static org.jooq.impl.DSL.select;

import io.bucketscope.sql.Folders;
import io.bucketscope.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.WindowSpecification;
import org.jooq.impl.DSL;

/** Counts the changes that can do harm by hour, kind and folder, and with {@code audit} by requester too. */
record HourlyChanges(Journal journal, Condition keys, Condition window, boolean audit) {

    enum Kind {
        /** Markers and permanent deletes. */
        DELETES,
        OVERWRITES,
        /** Writes under a key that only the writer has, which is how ransomware locks objects. */
        SSE_C_WRITES
    }

    static final Folders FOLDERS = new Folders(10);

    static final Field<Instant> TIME = Sql.column("time", Instant.class);
    static final Field<String> KIND = Sql.column("kind", String.class);
    static final Field<String> FOLDER = Sql.column("folder", String.class);
    static final Field<Long> CHANGES = Sql.column("changes", Long.class);
    static final Field<Instant> FIRST_SEEN = Sql.column("firstSeen", Instant.class);
    static final Field<Instant> LAST_SEEN = Sql.column("lastSeen", Instant.class);

    private static final Field<String> PREVIOUS_ACTION = Sql.column("previous_action", String.class);
    private static final Field<String> PREVIOUS_NUMBER = Sql.column("previous_number", String.class);

    Table<?> table() {
        List<Kind> kinds = List.of(Kind.values());
        Table<?> changes = select(
                        Sql.truncate(RECORD_TIMESTAMP, "hour").as(TIME),
                        KIND,
                        FOLDERS.of(KEY).as(FOLDER),
                        RECORD_TIMESTAMP)
                .select(requester())
                .from(withPrevious())
                .crossJoin(Sql.values(KIND, kinds.stream().map(Kind::name).toList()))
                .where(
                        Journal.IS_EVENT,
                        // An event that was delivered twice follows itself.
                        PREVIOUS_NUMBER.isDistinctFrom(SEQUENCE_NUMBER),
                        DSL.condition(Sql.choose(KIND, kinds, HourlyChanges::is)))
                .asTable("changes");
        List<Field<?>> group = Stream.concat(Stream.of(TIME, KIND, FOLDER), requester().stream())
                .toList();
        return select(group)
                .select(
                        count().as(CHANGES),
                        DSL.min(RECORD_TIMESTAMP).as(FIRST_SEEN),
                        DSL.max(RECORD_TIMESTAMP).as(LAST_SEEN))
                .from(changes)
                .groupBy(group)
                .asTable("hourly");
    }

    private static Condition is(Kind kind) {
        return switch (kind) {
            case DELETES -> ACTION.in(JournalEvents.DELETE_MARKER, JournalEvents.PERMANENT_DELETE);
            case OVERWRITES ->
                ACTION.eq(JournalEvents.CREATE)
                        .and(PREVIOUS_ACTION.in(JournalEvents.CREATE, JournalEvents.UPDATE_METADATA));
            case SSE_C_WRITES -> ACTION.eq(JournalEvents.CREATE).and(ENCRYPTION_STATUS.eq("SSE-C"));
        };
    }

    /** The journal does not say that a write replaced an object. What came before it on the same key does. */
    private Table<?> withPrevious() {
        // With versioning, a permanent delete is mostly that of an old version, and says nothing about the key.
        List<Field<?>> sameKey = journal.versioned()
                ? List.of(Sql.partitionOf(KEY), ACTION.eq(JournalEvents.PERMANENT_DELETE))
                : List.of(Sql.partitionOf(KEY));
        WindowSpecification inOrder = partitionBy(sameKey).orderBy(SEQUENCE_NUMBER, RECORD_TIMESTAMP);
        // Only a versioned bucket's inventory still holds what was replaced.
        Condition stored = journal.versioned()
                ? keys.and(KEY.in(
                        select(KEY).from(journal.table()).where(keys, window, JournalEvents.is(JournalEvents.CREATE))))
                : null;
        return select(
                        DSL.asterisk(),
                        DSL.lag(ACTION).over(inOrder).as(PREVIOUS_ACTION),
                        DSL.lag(SEQUENCE_NUMBER).over(inOrder).as(PREVIOUS_NUMBER))
                .from(journal.history(
                        keys.and(window),
                        stored,
                        List.of(),
                        audit ? List.of(ENCRYPTION_STATUS, REQUESTER) : List.of(ENCRYPTION_STATUS)))
                .asTable("sequenced");
    }

    private List<Field<?>> requester() {
        return audit ? List.of(REQUESTER) : List.of();
    }
}
