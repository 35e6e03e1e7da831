package io.bucketscope.admin.tablebucket;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;

@Schema(name = "ConfigurationChange")
public record Change(
        @Schema(description = "A bucket, `bucket.namespace` or `bucket.namespace.table`.")
        String subject,

        Impact impact,
        String description) {

    @Schema(description = "`DESTRUCTIVE` if something that holds data must go, or be made anew.")
    public enum Impact {
        SAFE,
        DESTRUCTIVE
    }

    public static Change safe(String subject, String description) {
        return new Change(subject, Impact.SAFE, description);
    }

    public static Change destructive(String subject, String description) {
        return new Change(subject, Impact.DESTRUCTIVE, description);
    }

    @JsonIgnore
    public boolean isDestructive() {
        return impact == Impact.DESTRUCTIVE;
    }
}
