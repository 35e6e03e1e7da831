package io.bucketscope.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.engine.RowReader;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * @param rows a JSON array
 * @param next null on the last page
 */
public record Page(String rows, @Nullable Cursor next, boolean truncated) {

    public static final int MOST_ROWS = 10_000;

    /** 8 MiB, less room for what surrounds the rows in a response. */
    private static final int MOST_BYTES = (8 << 20) - (128 << 10);

    /** Blocks. A page always has a row if there is one, however large. */
    public static Page read(Answer answer, Cursor from, int size) {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        json.write('[');
        JsonRowWriter writer = new JsonRowWriter(json, answer.columns(), ',');
        try (RowReader reader = answer.result().read(from.position())) {
            for (int rows = 0; ; rows++) {
                Cursor here = new Cursor(reader.position(), from.rowsBefore() + rows);
                int length = json.size();
                @Nullable String[] row = reader.next();
                if (row == null || here.rowsBefore() == answer.query().limit().rows()) {
                    return new Page(array(json, length), null, row != null);
                }
                if (rows == size) {
                    return new Page(array(json, length), here, false);
                }
                writer.write(row);
                writer.flush();
                if (json.size() > MOST_BYTES && rows > 0) {
                    return new Page(array(json, length), here, false);
                }
            }
        }
    }

    /** Closes the array in place of the comma that follows its last row. */
    private static String array(ByteArrayOutputStream json, int length) {
        if (length == 1) {
            return "[]";
        }
        byte[] bytes = json.toByteArray();
        bytes[length - 1] = ']';
        return new String(bytes, 0, length, UTF_8);
    }
}
