package io.bucketscope.core.result;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.RowReader;
import io.bucketscope.core.question.ExportFormat;
import io.bucketscope.core.question.Limit;
import io.bucketscope.core.question.RowWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** A whole result as one stream, in constant memory. It is opened apart from being written, so that most failures come before the first byte. */
public final class Export implements AutoCloseable {

    /** The formats that every answer has. */
    public static final List<ExportFormat> GENERAL = List.of(
            new ExportFormat(
                    "ndjson",
                    MediaType.APPLICATION_NDJSON,
                    "ndjson",
                    "any answer",
                    (out, columns) -> new JsonRowWriter(out, columns, '\n')),
            new ExportFormat("csv", ExportFormat.CSV_TYPE, "csv", "any answer", CsvRowWriter::new));

    private final Answer answer;
    private final ExportFormat format;
    private final List<Column> columns;
    private final RowReader reader;

    private Export(Answer answer, ExportFormat format) {
        this.answer = answer;
        this.format = format;
        this.columns = answer.columns();
        this.reader = answer.result().read(null);
    }

    /** Blocks. A stream has no place to say that it is incomplete, so a cut that the caller did not choose is refused. */
    public static Export open(Answer answer, ExportFormat format) {
        Limit limit = answer.query().limit();
        if (!limit.chosen() && hasMoreRowsThan(answer, limit.rows())) {
            throw ProblemType.RESULT_TRUNCATED
                    .because("The default limit cut this result off at " + limit.rows() + " rows.")
                    .withFix("Ask the question again with limit=all, and stream that execution.");
        }
        return new Export(answer, format);
    }

    public void writeTo(OutputStream out) throws IOException {
        RowWriter writer = format.writers().open(out, columns);
        for (long left = answer.query().limit().rows(); left > 0; left--) {
            @Nullable String[] row = reader.next();
            if (row == null) {
                break;
            }
            writer.write(row);
        }
        writer.flush();
    }

    @Override
    public void close() {
        reader.close();
    }

    private static boolean hasMoreRowsThan(Answer answer, long rows) {
        try (RowReader reader = answer.result().read(null)) {
            return LongStream.rangeClosed(0, rows).allMatch(row -> reader.next() != null);
        }
    }
}
