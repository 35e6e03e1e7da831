package io.bucketscope.core.question;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes rows in one format. */
public interface RowWriter {

    void write(@Nullable String[] row) throws IOException;

    /** Hands what is buffered to the stream, and leaves that open. */
    void flush() throws IOException;
}
