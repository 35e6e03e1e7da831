package io.bucketscope.core.result;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import io.bucketscope.core.question.RowWriter;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;

/** Writes each row as a JSON object, followed by a separator. */
final class JsonRowWriter implements RowWriter {

    private static final JsonFactory JSON =
            JsonFactory.builder().rootValueSeparator("").build();

    private final JsonGenerator json;
    private final List<Column> columns;
    private final List<? extends SerializableString> names;
    private final char separator;

    JsonRowWriter(OutputStream out, List<Column> columns, char separator) {
        this.json = JSON.createGenerator(ObjectWriteContext.empty(), out);
        this.columns = columns;
        this.names = columns.stream()
                .map(column -> new SerializedString(column.name()))
                .toList();
        this.separator = separator;
    }

    @Override
    public void write(@Nullable String[] row) {
        json.writeStartObject();
        for (int i = 0; i < columns.size(); i++) {
            json.writeName(names.get(i));
            String cell = row[i];
            if (cell == null) {
                json.writeNull();
            } else {
                write(columns.get(i).type(), cell);
            }
        }
        json.writeEndObject().writeRaw(separator);
    }

    private void write(ColumnType type, String cell) {
        switch (type) {
            case STRING, DATE -> json.writeString(cell);
            case TIMESTAMP -> json.writeString(Cells.instant(cell));
            // The engine has printed these as JSON already.
            case LONG, BOOLEAN, MAP, ARRAY -> json.writeRawValue(cell);
            case DOUBLE -> Cells.number(cell).ifPresentOrElse(json::writeRawValue, () -> json.writeString(cell));
            case JSON -> Cells.json(cell).ifPresentOrElse(json::writeRawValue, () -> json.writeString(cell));
        }
    }

    @Override
    public void flush() {
        json.flush();
    }
}
