package io.bucketscope.core.catalog;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param missingColumns the documented columns that this table lacks
 * @param newestRow set only for a copy, which describes no later time
 * @param reported null where no S3 Metadata configuration tells of the table
 */
public record MetadataTable(
        String name,
        TableState state,
        @Nullable String error,
        List<String> missingColumns,
        @Nullable Instant newestRow,
        @Nullable Reported reported) {

    /**
     * @param status in AWS's own word
     * @param v1 whether the configuration is of the first kind, which has only a journal and cannot be updated
     */
    public record Reported(String status, boolean v1) {}

    public static MetadataTable of(TableKind kind, TableState state) {
        return new MetadataTable(kind.label(), state, null, List.of(), null, null);
    }

    /** The state's name, or an unknown status as it came. */
    public String status() {
        return state == TableState.UNKNOWN && reported != null ? reported.status() : state.name();
    }

    public boolean isOfV1() {
        return reported != null && reported.v1();
    }

    public boolean has(String column) {
        return !missingColumns.contains(column);
    }
}
