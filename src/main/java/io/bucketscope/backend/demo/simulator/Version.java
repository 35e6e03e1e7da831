package io.bucketscope.backend.demo.simulator;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A version of an object, or a delete marker.
 *
 * @param id null if it was written while versioning was off
 * @param content null for a delete marker
 */
public record Version(
        String key,
        @Nullable String id,
        String sequenceNumber,
        Instant lastModified,
        @Nullable Content content,
        @Nullable String joinKey) {

    public boolean isMarker() {
        return content == null;
    }

    public long size() {
        return content == null ? 0 : content.size();
    }
}
