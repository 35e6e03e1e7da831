package io.bucketscope.core.question;

import java.io.Flushable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes rows in one format. Flushing leaves the stream open. */
public interface RowWriter extends Flushable {

    void write(@Nullable String[] row) throws IOException;
}
