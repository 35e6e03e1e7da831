package io.bucketscope.feature.journal;

import static java.util.Objects.requireNonNull;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.question.ExportFormat;
import io.bucketscope.core.question.RowWriter;
import io.bucketscope.core.result.DeleteBatchWriter;
import io.bucketscope.core.result.VersionWriter;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import tools.jackson.databind.json.JsonMapper;

/** The exports of a recovery plan. Each holds the versions of the rows that name it in their column {@code export}. */
enum RecoveryExport {
    /** For a Batch Operations copy. */
    MANIFEST,
    /** For a Batch Operations restore, and then a copy. */
    ARCHIVED_MANIFEST,
    /** The versions that Batch Operations cannot copy. */
    MANUAL_COPIES,
    /** For {@code aws s3api delete-objects}. */
    DELETE_OBJECTS,
    /** For {@code aws s3api delete-object}, which takes any key. */
    DELETE_OBJECT;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    ExportFormat format() {
        boolean csv = this == MANIFEST || this == ARCHIVED_MANIFEST;
        return new ExportFormat(
                label(),
                csv ? ExportFormat.CSV_TYPE : MediaType.APPLICATION_NDJSON,
                label() + (csv ? ".csv" : ".ndjson"),
                "a recovery plan",
                (out, columns) -> new Steps(
                        label(),
                        columns.stream().map(Column::name).toList(),
                        switch (this) {
                            case MANIFEST, ARCHIVED_MANIFEST -> VersionWriter.manifest(out);
                            case MANUAL_COPIES, DELETE_OBJECT -> VersionWriter.jsonLines(out);
                            case DELETE_OBJECTS -> new DeleteBatchWriter(out);
                        }));
    }

    private record Steps(String export, List<String> columns, VersionWriter versions) implements RowWriter {

        @Override
        public void write(@Nullable String[] row) throws IOException {
            if (!export.equals(row[columns.indexOf("export")])) {
                return;
            }
            String copy = row[columns.indexOf("versionToCopy")];
            String[] versionIds = copy != null
                    ? new String[] {copy}
                    : JsonMapper.shared().readValue(cell(row, "markersToRemove"), String[].class);
            for (String versionId : versionIds) {
                versions.write(new VersionWriter.Version(cell(row, "bucket"), cell(row, "key"), versionId));
            }
        }

        @Override
        public void flush() throws IOException {
            versions.flush();
        }

        private String cell(@Nullable String[] row, String column) {
            return requireNonNull(row[columns.indexOf(column)]);
        }
    }
}
