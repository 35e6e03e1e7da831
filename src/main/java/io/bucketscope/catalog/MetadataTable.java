package io.bucketscope.catalog;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param missingColumns the documented columns that this table lacks
 * @param newestRow set only for a copy, which describes no later time
 */
public record MetadataTable(
        String name,
        TableState state,
        @Nullable String error,
        List<String> missingColumns,
        @Nullable Instant newestRow) {

    public MetadataTable(String name, TableState state, @Nullable String error, List<String> missingColumns) {
        this(name, state, error, missingColumns, null);
    }

    public static MetadataTable of(TableKind kind, TableState state) {
        return new MetadataTable(kind.label(), state, null, List.of());
    }

    public boolean has(String column) {
        return !missingColumns.contains(column);
    }
}
