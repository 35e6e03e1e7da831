package io.bucketscope.result;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Picks one export's rows from a recovery plan, and writes the versions that they act on. */
record RecoveryWriter(String export, List<String> columns, VersionWriter versions) implements RowWriter {

    private static final String EXPORT = "export";
    private static final String BUCKET = "bucket";
    private static final String KEY = "key";
    private static final String COPY = "versionToCopy";
    private static final String MARKERS = "markersToRemove";

    static final List<String> COLUMNS = List.of(EXPORT, BUCKET, KEY, COPY, MARKERS);

    @Override
    public void write(@Nullable String[] row) throws IOException {
        if (!export.equals(row[columns.indexOf(EXPORT)])) {
            return;
        }
        String copy = row[columns.indexOf(COPY)];
        String[] versionIds =
                copy != null ? new String[] {copy} : JsonMapper.shared().readValue(cell(row, MARKERS), String[].class);
        for (String versionId : versionIds) {
            versions.write(cell(row, BUCKET), cell(row, KEY), versionId);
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
