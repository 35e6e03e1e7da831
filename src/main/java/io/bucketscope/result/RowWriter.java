package io.bucketscope.result;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes rows in one format. */
interface RowWriter {

    void write(@Nullable String[] row) throws IOException;

    /** Hands what is buffered to the stream, and leaves that open. */
    void flush() throws IOException;
}
