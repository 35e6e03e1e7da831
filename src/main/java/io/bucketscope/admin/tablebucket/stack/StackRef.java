package io.bucketscope.admin.tablebucket.stack;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.http.server.Param;
import java.net.URI;
import org.jspecify.annotations.Nullable;

record StackRef(
        @Param(format = StackRef.class, example = "bucketscope-sales")
        String stack,

        @Param(format = Arns.RegionName.class, description = "The stack's Region. Default: the service's own.")
        @Nullable
        String region) {

    static final String EXAMPLE_ROLE = "arn:aws:iam::111122223333:role/bucketscope-deployment";
    static final Format<String> FORMAT = Format.matching(
            "[A-Za-z][A-Za-z0-9-]{0,127}",
            "a stack's name: up to 128 letters, digits and hyphens, beginning with a letter");

    /** The URL of the stack, or of something below it. */
    URI location(String below) {
        return URI.create(StackController.PATH + "/" + stack + below + (region == null ? "" : "?region=" + region));
    }
}
