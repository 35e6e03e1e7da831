package io.bucketscope.core.result;

import org.jspecify.annotations.Nullable;

/** A place in a result: the engine's position, and how many rows lie before it. */
public record Cursor(@Nullable String position, long rowsBefore) {

    public static final Cursor START = new Cursor(null, 0);
}
