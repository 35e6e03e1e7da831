package io.bucketscope.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.engine.Column;
import io.bucketscope.question.Query;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.springframework.http.MediaType;

public enum ExportFormat {
    NDJSON,
    CSV,
    /** The rest each hold a recovery plan's rows that name them in {@code export}. This one is for a Batch Operations copy. */
    MANIFEST,
    /** For a Batch Operations restore, and then a copy. */
    ARCHIVED_MANIFEST,
    /** The versions that Batch Operations cannot copy. */
    MANUAL_COPIES,
    /** For {@code aws s3api delete-objects}. */
    DELETE_OBJECTS,
    /** For {@code aws s3api delete-object}, which takes any key. */
    DELETE_OBJECT;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public MediaType mediaType() {
        return isCsv() ? new MediaType("text", "csv", UTF_8) : MediaType.APPLICATION_NDJSON;
    }

    public String extension() {
        return hasEveryRow() ? label() : label() + (isCsv() ? ".csv" : ".ndjson");
    }

    /** Only a question's own columns count, since those of free SQL may hold anything. */
    boolean suits(Query query) {
        return hasEveryRow() || names(query.columns()).containsAll(RecoveryWriter.COLUMNS);
    }

    RowWriter writer(OutputStream out, List<Column> columns) throws IOException {
        return switch (this) {
            case NDJSON -> new JsonRowWriter(out, columns, '\n');
            case CSV -> new CsvRowWriter(out, columns);
            case MANIFEST, ARCHIVED_MANIFEST -> steps(columns, new ManifestWriter(out));
            case MANUAL_COPIES, DELETE_OBJECT -> steps(columns, new VersionLineWriter(out));
            case DELETE_OBJECTS -> steps(columns, new DeleteBatchWriter(out));
        };
    }

    private RowWriter steps(List<Column> columns, VersionWriter versions) {
        return new RecoveryWriter(label(), names(columns), versions);
    }

    private boolean hasEveryRow() {
        return this == NDJSON || this == CSV;
    }

    private boolean isCsv() {
        return this == CSV || this == MANIFEST || this == ARCHIVED_MANIFEST;
    }

    private static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }
}
