package io.bucketscope.http.server;

import io.bucketscope.base.caller.Scope;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The rights that a route takes. A route without this annotation, on its method or its class, is closed to everyone. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Needs {

    /** Any one of these. None, where the core checks the rights, as it does for questions and executions. */
    Scope[] value();

    /** What the route does, if that shows requesters and so takes the scope {@code audit} too. */
    String auditFor() default "";

    /** What the route does, if that concerns the whole account and so takes a caller who may see every bucket. */
    String everyBucketFor() default "";
}
