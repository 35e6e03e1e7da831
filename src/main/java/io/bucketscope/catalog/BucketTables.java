package io.bucketscope.catalog;

import static java.util.Objects.requireNonNull;

import io.bucketscope.engine.Database;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.question.Facts;
import java.util.Map;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/**
 * What the catalog knows about a bucket.
 *
 * @param database null for a bucket without S3 Metadata
 * @param journalRetentionDays null if the journal's records never expire
 */
public record BucketTables(
        Bucket bucket,
        Versioning versioning,
        @Nullable Database database,
        Map<TableKind, MetadataTable> tables,
        @Nullable Integer journalRetentionDays)
        implements Facts {

    public MetadataTable table(TableKind kind) {
        return tables.getOrDefault(kind, MetadataTable.of(kind, TableState.MISSING));
    }

    public TableState state(TableKind kind) {
        return table(kind).state();
    }

    public Database requireDatabase() {
        return requireNonNull(database, "The bucket has no tables");
    }

    public Table<?> from(TableKind kind) {
        return requireDatabase().table(table(kind).name());
    }

    @Override
    public EngineKind engine() {
        // A bucket without tables is listed into the embedded engine.
        return database == null ? EngineKind.EMBEDDED : database.engine();
    }
}
