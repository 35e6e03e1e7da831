package io.bucketscope.admin.tablebucket;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.http.server.Needs;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Needs the right to every bucket, since a caller's bucket patterns do not cover table buckets. */
@Retention(RetentionPolicy.RUNTIME)
@Needs(value = Scope.ADMIN, everyBucketFor = "Work on table buckets")
public @interface NeedsTableBuckets {}
