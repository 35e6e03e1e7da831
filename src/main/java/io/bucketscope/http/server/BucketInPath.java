package io.bucketscope.http.server;

import io.bucketscope.core.catalog.Bucket;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The variable {@code bucket} of a route. A caller who may not see that bucket is refused before the method is called. */
@Retention(RetentionPolicy.RUNTIME)
@Param(format = Bucket.class, example = Bucket.EXAMPLE)
public @interface BucketInPath {}
