package io.bucketscope.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param missingColumns the documented columns that this table lacks */
public record MetadataTable(
        String name, TableState state, @Nullable String error, List<String> missingColumns) {

    public static MetadataTable of(TableKind kind, TableState state) {
        return new MetadataTable(kind.label(), state, null, List.of());
    }

    public boolean has(String column) {
        return !missingColumns.contains(column);
    }
}
