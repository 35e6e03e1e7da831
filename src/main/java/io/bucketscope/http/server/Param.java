package io.bucketscope.http.server;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * Declares a path or query parameter of a controller's method: this reads it, documents it and admits it. It is required
 * unless it is nullable, a list or has a default. On a record with no format, it stands for the record's components.
 */
@Retention(RetentionPolicy.RUNTIME)
@io.swagger.v3.oas.annotations.Parameter(hidden = true)
public @interface Param {

    /** A class with a constant {@code FORMAT}. Text, flags and enums need none. */
    Class<?> format() default void.class;

    String description() default "";

    String example() default "";

    String byDefault() default "";
}
