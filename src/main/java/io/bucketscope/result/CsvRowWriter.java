package io.bucketscope.result;

import io.bucketscope.question.Column;
import io.bucketscope.question.ColumnType;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** Writes a header and then the rows. Text is always in quotes, so that NULL, which is nothing at all, differs from it. */
final class CsvRowWriter implements RowWriter {

    private static final CsvFactory CSV =
            CsvFactory.builder().enable(CsvWriteFeature.ALWAYS_QUOTE_STRINGS).build();
    private static final String FORMULA_STARTS = "=+-@＝＋－＠";

    private final JsonGenerator csv;
    private final List<Column> columns;

    CsvRowWriter(OutputStream out, List<Column> columns) {
        this.csv = CSV.createGenerator(ObjectWriteContext.empty(), out);
        this.columns = columns;
        csv.writeStartArray();
        columns.forEach(column -> csv.writeString(inert(column.name())));
        csv.writeEndArray();
    }

    @Override
    public void write(@Nullable String[] row) {
        csv.writeStartArray();
        for (int i = 0; i < columns.size(); i++) {
            String cell = row[i];
            if (cell == null) {
                csv.writeNumber("");
            } else {
                write(columns.get(i).type(), cell);
            }
        }
        csv.writeEndArray();
    }

    private void write(ColumnType type, String cell) {
        switch (type) {
            case STRING, TIMESTAMP, DATE, MAP, ARRAY -> csv.writeString(inert(Cells.text(type, cell)));
            case LONG, DOUBLE, BOOLEAN -> csv.writeNumber(cell);
        }
    }

    /** A leading apostrophe makes a spreadsheet keep as text what it would run as a formula. */
    private static String inert(String text) {
        String visible = text.stripLeading();
        boolean formula = !visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0;
        return formula || text.startsWith("\t") || text.startsWith("\r") ? "'" + text : text;
    }

    @Override
    public void flush() {
        csv.flush();
    }
}
