package io.bucketscope.core.catalog;

import static java.util.Objects.requireNonNull;

import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.EngineKind;
import io.bucketscope.core.question.Facts;
import java.util.Map;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/**
 * What the catalog knows about a bucket.
 *
 * @param database null for a bucket without S3 Metadata
 * @param journalRetentionDays null if the journal's records never expire
 * @param snapshot set if the inventory questions are answered from that, and not from the tables
 */
public record BucketTables(
        Bucket bucket,
        Versioning versioning,
        @Nullable Database database,
        Map<TableKind, MetadataTable> tables,
        @Nullable Integer journalRetentionDays,
        @Nullable Snapshot snapshot)
        implements Facts {

    public MetadataTable table(TableKind kind) {
        return tables.getOrDefault(kind, MetadataTable.of(kind, TableState.MISSING));
    }

    public TableState state(TableKind kind) {
        return table(kind).state();
    }

    public boolean hasMetadata() {
        return database != null;
    }

    /** Whether a key may have several versions. */
    public boolean versioned() {
        return versioning != Versioning.NEVER_ENABLED;
    }

    public Database requireDatabase() {
        return requireNonNull(database, "The bucket has no tables");
    }

    public Table<?> from(TableKind kind) {
        return requireDatabase().table(table(kind).name());
    }

    @Override
    public EngineKind engine() {
        return snapshot == null ? requireDatabase().engine() : snapshot.engine();
    }
}
