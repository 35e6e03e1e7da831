package io.bucketscope.core.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
        description =
                "Annotations of one object version: all of them without their payloads, or the one that was named, with it.")
public record ObjectAnnotations(String key, @Nullable String versionId, List<ObjectAnnotation> annotations) {

    public record ObjectAnnotation(
            @Schema(example = "caption") String name,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String textValue,

            long size,
            @Nullable Instant lastModifiedDate) {}
}
