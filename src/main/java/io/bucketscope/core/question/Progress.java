package io.bucketscope.core.question;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(description = "How far the listing of a bucket without S3 Metadata has come.")
public record Progress(
        long listedVersions,

        @Schema(description = "Calls for single objects' tags and headers.")
        long objectCalls) {}
