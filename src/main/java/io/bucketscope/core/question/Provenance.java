package io.bucketscope.core.question;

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
        REPORT,
        LISTING,
        LENS;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
