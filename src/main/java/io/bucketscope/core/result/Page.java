package io.bucketscope.core.result;

import io.bucketscope.core.engine.RowReader;
import org.jspecify.annotations.Nullable;

/** @param next null on the last page */
public record Page(PageRows rows, @Nullable Cursor next, boolean truncated) {

    /** A place in a result: the engine's position, and how many rows lie before it. */
    public record Cursor(@Nullable String position, long rowsBefore) {

        public static final Cursor START = new Cursor(null, 0);
    }

    public static final int MOST_ROWS = 10_000;

    /** 8 MiB, less room for what surrounds the rows in a response. */
    private static final int MOST_BYTES = (8 << 20) - (128 << 10);

    /** Blocks. A page always has a row if there is one, however large. */
    public static Page read(Answer answer, Cursor from, int size) {
        try (PageBuffer json = new PageBuffer();
                RowReader reader = answer.result().read(from.position())) {
            JsonRowWriter writer = new JsonRowWriter(json, answer.columns(), ',');
            for (int rows = 0; ; rows++) {
                Cursor here = new Cursor(reader.position(), from.rowsBefore() + rows);
                json.keep();
                @Nullable String[] row = reader.next();
                if (row == null || here.rowsBefore() == answer.query().limit().rows()) {
                    return new Page(json.kept(), null, row != null);
                }
                if (rows == size) {
                    return new Page(json.kept(), here, false);
                }
                writer.write(row);
                writer.flush();
                if (json.size() > MOST_BYTES && rows > 0) {
                    return new Page(json.kept(), here, false);
                }
            }
        }
    }
}
