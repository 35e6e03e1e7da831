package io.bucketscope.feature.journal;

import static io.bucketscope.core.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.core.catalog.MetadataColumns.E_TAG;
import static io.bucketscope.core.catalog.MetadataColumns.IS_MARKER;
import static io.bucketscope.core.catalog.MetadataColumns.KEY;
import static io.bucketscope.core.catalog.MetadataColumns.LAST_MODIFIED_DATE;
import static io.bucketscope.core.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static io.bucketscope.core.catalog.MetadataColumns.RECORD_TYPE;
import static io.bucketscope.core.catalog.MetadataColumns.REQUESTER;
import static io.bucketscope.core.catalog.MetadataColumns.SEQUENCE_NUMBER;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.core.catalog.MetadataColumns.STORAGE_CLASS;
import static io.bucketscope.core.catalog.MetadataColumns.VERSION_ID;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.select;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import java.time.Duration;
import java.util.List;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** A bucket's journal, with the time about which it can speak. */
record Journal(BucketTables tables, JournalSpan span) {

    /** The requester of a lifecycle rule's changes. */
    static final String LIFECYCLE = "s3.amazonaws.com";
    /** How far records' times may be out of order. AWS's own example allows as much. */
    static final Duration DISORDER = Duration.ofMinutes(15);

    /** False for the inventory's rows in a {@link #history}. */
    static final Condition IS_EVENT = RECORD_TIMESTAMP.isNotNull();
    /** The requester in a history, which is NULL unless it was asked for. */
    static final Field<String> ACTOR = Sql.column("actor", String.class);

    static final Condition MAKES_OR_DELETES = RECORD_TYPE.in(JournalEvents.CREATE, JournalEvents.DELETE);

    /** What tells of an object, in both tables. */
    static final List<Field<?>> DETAILS = List.of(SIZE, STORAGE_CLASS, LAST_MODIFIED_DATE, E_TAG, ENCRYPTION_STATUS);

    Table<?> table() {
        return tables.from(TableKind.JOURNAL);
    }

    JournalEvents events(Condition filter) {
        return new JournalEvents(table(), tables.table(TableKind.JOURNAL), filter);
    }

    boolean hasInventory() {
        return tables.state(TableKind.INVENTORY) == TableState.ACTIVE;
    }

    /** Whether the inventory adds anything: only with versioning does it still hold what was replaced. */
    static boolean readsInventory(BucketTables tables) {
        return tables.versioned() && tables.state(TableKind.INVENTORY) == TableState.ACTIVE;
    }

    /**
     * The versions of the keys that have a record of this kind, from the whole journal and the inventory.
     *
     * @param keys a condition on the key alone
     */
    KeyVersions versionsOfChanged(Condition keys, Condition change) {
        Select<org.jooq.Record> history = records(keys, REQUESTER, DETAILS);
        if (readsInventory(tables)) {
            // The inventory's versions stand as the write or marker that made them, without a time.
            Field<String> action =
                    when(IS_MARKER, inline(JournalEvents.DELETE_MARKER)).otherwise(inline(JournalEvents.CREATE));
            history = history.unionAll(select(KEY, VERSION_ID, SEQUENCE_NUMBER, action, Sql.NULL, Sql.NULL)
                    .select(DETAILS)
                    .from(tables.from(TableKind.INVENTORY))
                    .where(keys));
        }
        return new KeyVersions(history(history, keys.and(change)), tables.versioned(), readsInventory(tables));
    }

    /** The same from a part of the journal alone, and without details or requesters, which is far less to read. */
    KeyVersions outlineOfChanged(Condition part, Condition change) {
        List<Field<?>> noDetails = DETAILS.stream()
                .<Field<?>>map(detail -> Sql.nullAs(detail).as(detail))
                .toList();
        return new KeyVersions(
                history(records(part, Sql.nullAs(REQUESTER), noDetails), change), tables.versioned(), false);
    }

    private Table<?> history(Select<?> records, Condition change) {
        return DSL.selectFrom(records.asTable("records"))
                .where(KEY.in(select(KEY).from(table()).where(change)))
                .asTable("history");
    }

    /** Object events, as they were delivered. Annotation events share the journal, and say nothing about the object. */
    private Select<org.jooq.Record> records(Condition filter, Field<String> actor, List<Field<?>> details) {
        return select(
                        KEY,
                        VERSION_ID,
                        SEQUENCE_NUMBER,
                        JournalEvents.ACTION_OF_RECORD.as(JournalEvents.ACTION),
                        RECORD_TIMESTAMP,
                        actor.as(ACTOR))
                .select(details)
                .from(table())
                .where(
                        filter,
                        RECORD_TYPE.in(JournalEvents.CREATE, JournalEvents.UPDATE_METADATA, JournalEvents.DELETE));
    }
}
