package io.bucketscope.base.change;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(name = "Changes")
public record Outcome(
        boolean dryRun,

        @Schema(description = "Whether anything was changed.")
        boolean changed,

        @Schema(description = "What was done, or what a dry run would do. Empty if everything is as asked already.")
        List<String> changes,

        @Schema(description = "What AWS charges for that.") List<String> billing,
        List<String> notes) {}
