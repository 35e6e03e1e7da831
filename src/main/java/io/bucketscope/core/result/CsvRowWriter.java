package io.bucketscope.core.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import io.bucketscope.core.question.RowWriter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a header and then the rows. Text is always in quotes and NULL is nothing at all, a difference that Jackson's
 * CSV generator cannot keep.
 */
final class CsvRowWriter implements RowWriter {

    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private final Writer csv;
    private final List<Column> columns;

    CsvRowWriter(OutputStream out, List<Column> columns) throws IOException {
        this.csv = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        this.columns = columns;
        csv.write(columns.stream().map(column -> quoted(column.name())).collect(joining(",", "", "\n")));
    }

    @Override
    public void write(@Nullable String[] row) throws IOException {
        for (int i = 0; i < columns.size(); i++) {
            String cell = row[i];
            if (cell != null) {
                ColumnType type = columns.get(i).type();
                csv.write(
                        switch (type) {
                            case STRING, MAP, ARRAY, JSON -> quoted(cell);
                            case LONG, BOOLEAN, DATE -> cell;
                            case DOUBLE -> Cells.number(cell).orElseGet(() -> quoted(cell));
                            case TIMESTAMP -> Cells.instant(cell);
                        });
            }
            csv.write(i == columns.size() - 1 ? '\n' : ',');
        }
    }

    @Override
    public void flush() throws IOException {
        csv.flush();
    }

    /** A leading apostrophe makes a spreadsheet keep as text what it would run as a formula. */
    private static String quoted(String text) {
        String visible = text.stripLeading();
        boolean formula = (!visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0)
                || text.startsWith("\t")
                || text.startsWith("\r");
        return (formula ? "\"'" : "\"") + text.replace("\"", "\"\"") + '"';
    }
}
