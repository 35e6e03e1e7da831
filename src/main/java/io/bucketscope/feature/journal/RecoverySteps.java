package io.bucketscope.feature.journal;

import static io.bucketscope.core.catalog.MetadataColumns.ENCRYPTION_STATUS;
import static io.bucketscope.core.catalog.MetadataColumns.KEY;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.core.catalog.MetadataColumns.STORAGE_CLASS;
import static io.bucketscope.feature.journal.DamagedKeys.HAD_OBJECT;
import static io.bucketscope.feature.journal.DamagedKeys.IN_DOUBT;
import static io.bucketscope.feature.journal.DamagedKeys.MARKERS;
import static io.bucketscope.feature.journal.DamagedKeys.NOTHING_BELOW;
import static io.bucketscope.feature.journal.DamagedKeys.RESTORED;
import static io.bucketscope.feature.journal.DamagedKeys.SURVIVES;
import static io.bucketscope.feature.journal.DamagedKeys.UNDER_OBJECT;
import static io.bucketscope.feature.journal.DamagedKeys.WRITTEN_AGAIN;
import static org.jooq.impl.DSL.coalesce;
import static org.jooq.impl.DSL.condition;
import static org.jooq.impl.DSL.falseCondition;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.not;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.feature.price.StorageClass;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Decides, for each damaged key, whether it can be brought back, by which action, and in which export. */
final class RecoverySteps {

    enum Status {
        RECOVERABLE,
        /** It is the current version again, or a copy of it is. */
        INTACT,
        LOST,
        UNKNOWN
    }

    enum Action {
        REMOVE_MARKERS,
        COPY_VERSION,
        RESTORE_THEN_COPY
    }

    static final Field<String> STATUS = Sql.column("status", String.class);
    static final Field<String> ACTION = Sql.column("action", String.class);
    static final Field<String> EXPORT = Sql.column("export", String.class);

    static final Condition COPIES = ACTION.ne(Action.REMOVE_MARKERS.name());

    private static final long LARGEST_SINGLE_COPY = 5L << 30;
    /** What XML 1.0 cannot carry, even escaped. DeleteObjects takes its keys in XML, and refuses a whole batch for one. */
    private static final String NOT_IN_XML = "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]";

    private RecoverySteps() {}

    /** {@link DamagedKeys}, with the three columns above. */
    static Table<?> of(Journal journal, Arguments arguments) {
        Table<?> keys = DamagedKeys.of(new Damage(journal, new ChosenChanges(arguments)));
        return Sql.with(
                Sql.with(Sql.with(keys, status().as(STATUS)), action(journal).as(ACTION)), export().as(EXPORT));
    }

    static Field<String> note() {
        Field<String> doubt = when(
                        condition(NOTHING_BELOW).and(ACTION.isNotNull()),
                        "Without an inventory, the tables cannot tell which version lies under the markers, if any does.")
                .when(
                        STATUS.eq(Status.UNKNOWN.name()),
                        "The tables cannot tell whether this change took a current object, and show none to bring back.")
                .when(
                        ACTION.isNotNull().and(IN_DOUBT),
                        "A version that is gone or unknown may have been the current one. This is the newest known survivor.");
        Field<String> handling = when(
                        isIn(RecoveryExport.DELETE_OBJECT),
                        "A batch of deletes cannot carry this key. Remove its markers with format=delete-object.")
                .when(
                        COPIES.and(ENCRYPTION_STATUS.eq("SSE-C")),
                        "Batch Operations cannot copy a version under SSE-C. Copy it with its key, from format=manual-copies.")
                .when(
                        isIn(RecoveryExport.MANUAL_COPIES),
                        "Batch Operations copies at most 5 GiB. Copy this version in parts, from format=manual-copies.");
        return DSL.nullif(
                DSL.trim(Sql.concat(coalesce(doubt, inline("")), inline(" "), coalesce(handling, inline("")))), "");
    }

    private static Field<String> status() {
        return when(RESTORED, Status.INTACT.name())
                .when(SURVIVES, Status.RECOVERABLE.name())
                .when(HAD_OBJECT, Status.LOST.name())
                .otherwise(Status.UNKNOWN.name());
    }

    /** A version is copied to the top, and those over it are kept, so that no action destroys an object. */
    private static Field<String> action(Journal journal) {
        Condition recoverable = STATUS.eq(Status.RECOVERABLE.name());
        Condition mayHideVersion = journal.hasInventory()
                ? falseCondition()
                : condition(NOTHING_BELOW).and(MARKERS.isNotNull());
        return when(
                not(condition(WRITTEN_AGAIN)),
                when(recoverable.or(mayHideVersion).andNot(UNDER_OBJECT), Action.REMOVE_MARKERS.name())
                        .when(
                                recoverable.and(STORAGE_CLASS.in(StorageClass.names(StorageClass::isArchive))),
                                Action.RESTORE_THEN_COPY.name())
                        .when(recoverable, Action.COPY_VERSION.name()));
    }

    private static Field<String> export() {
        return when(not(COPIES).and(Sql.matches(KEY, NOT_IN_XML)), RecoveryExport.DELETE_OBJECT.label())
                .when(not(COPIES), RecoveryExport.DELETE_OBJECTS.label())
                .when(
                        COPIES.and(SIZE.gt(LARGEST_SINGLE_COPY).or(ENCRYPTION_STATUS.eq("SSE-C"))),
                        RecoveryExport.MANUAL_COPIES.label())
                .when(ACTION.eq(Action.RESTORE_THEN_COPY.name()), RecoveryExport.ARCHIVED_MANIFEST.label())
                .when(COPIES, RecoveryExport.MANIFEST.label());
    }

    private static Condition isIn(RecoveryExport export) {
        return EXPORT.eq(export.label());
    }
}
