package io.bucketscope.core.engine;

import org.jspecify.annotations.Nullable;

/** Rows as engines print them: every cell is text, or null. */
public interface RowReader extends AutoCloseable {

    /** The next row, or null after the last. */
    @Nullable
    String @Nullable [] next();

    /** Where the row that {@link #next} would return begins. */
    String position();

    @Override
    void close();
}
