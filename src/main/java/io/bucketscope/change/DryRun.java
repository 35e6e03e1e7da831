package io.bucketscope.change;

import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Documents {@code dryRun}. The example is true, so that trying a call out in Swagger UI changes nothing. */
@Retention(RetentionPolicy.RUNTIME)
@io.swagger.v3.oas.annotations.Parameter(
        description = "Says what would change, and changes nothing.",
        example = "true",
        schema = @Schema(type = "boolean"))
public @interface DryRun {

    /** The description is a question's, since a change is documented by the annotation. */
    Parameter<Boolean> PARAMETER = Parameter.optional("dryRun", Format.FLAG, "Returns the SQL and runs nothing.")
            .orElse("false");
}
