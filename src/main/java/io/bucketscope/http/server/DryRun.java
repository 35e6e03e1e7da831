package io.bucketscope.http.server;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The example is true, so that trying a call out in Swagger UI changes nothing. */
@Retention(RetentionPolicy.RUNTIME)
@Param(description = "Says what would change, and changes nothing.", example = "true", byDefault = "false")
public @interface DryRun {}
