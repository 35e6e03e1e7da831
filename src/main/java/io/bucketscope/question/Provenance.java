package io.bucketscope.question;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where an answer's data comes from, and the instant that it describes.
 *
 * @param asOf null where nothing tells, as for an empty copy or in a dry run
 */
public record Provenance(DataSource source, @Nullable Instant asOf) {

    public enum DataSource {
        METADATA,
        LISTING,
        LENS;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
