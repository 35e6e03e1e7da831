package io.bucketscope.backend.demo.simulator;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record in the journal.
 *
 * @param version the version as it is afterwards; null for a permanent delete and for annotation events
 */
public record Event(
        String recordType,
        Instant time,
        Actor actor,
        String requestId,
        String key,
        @Nullable String versionId,
        String sequenceNumber,
        @Nullable Version version,
        @Nullable Note note) {}
