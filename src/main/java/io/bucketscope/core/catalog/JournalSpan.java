package io.bucketscope.core.catalog;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The time about which a journal can speak.
 *
 * @param start null if it has no record at all
 * @param end set only for a copy, which does not grow
 */
public record JournalSpan(@Nullable Instant start, @Nullable Instant end) {}
