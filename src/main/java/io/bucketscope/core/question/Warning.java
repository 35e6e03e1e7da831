package io.bucketscope.core.question;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "A reason why the answer may not be what it seems.")
public record Warning(
        @Schema(example = "before-first-record") String code, String message) {}
