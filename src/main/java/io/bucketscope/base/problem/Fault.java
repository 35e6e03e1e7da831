package io.bucketscope.base.problem;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One thing that is wrong with a body.")
public record Fault(
        @Schema(example = "tableBuckets.sales.namespaces") String path,

        @Schema(description = "Where the body has it, from 1.") @Nullable
        Integer line,

        @Schema(description = "Words that follow the path.", example = "is required")
        String message) {

    String sentence() {
        return (path.isEmpty() ? "The body" : path) + (line == null ? "" : " (line " + line + ")") + " " + message
                + ".";
    }
}
