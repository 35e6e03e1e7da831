package io.bucketscope.core.catalog;

import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record Bucket(
        @Schema(example = Bucket.EXAMPLE) String name,

        @Schema(description = "Null where the source does not say.", example = "us-east-1") @Nullable
        String region) {

    public static final String EXAMPLE = "example-media";

    /** Names from before March 2018 may have capitals and underscores, and up to 255 characters. */
    public static final Format<String> FORMAT = Format.matching(
            "(?!.*\\.\\.)[A-Za-z0-9][A-Za-z0-9._-]{1,253}[A-Za-z0-9]",
            "a bucket name: 3 or more letters, digits, periods and hyphens, with a letter or digit at each end");

    public static final Parameter<String> NAME = Parameter.required("bucket", FORMAT, "The bucket's name.", EXAMPLE);
}
