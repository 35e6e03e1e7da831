package io.bucketscope.backend.aws.athena;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.CsvRowReader;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.RowReader;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of DDL, for which Athena writes no CSV file. */
record NoRows(String id, Instant completedAt) implements Result {

    @Override
    public List<Column> columns() {
        return List.of();
    }

    @Override
    public RowReader read(@Nullable String position) {
        return CsvRowReader.open(offset -> InputStream.nullInputStream(), null);
    }
}
