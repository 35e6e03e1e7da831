package io.bucketscope.admin.tablebucket;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.http.server.Needs;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Table buckets belong to the account as a whole, and bucket patterns do not name them. */
@Retention(RetentionPolicy.RUNTIME)
@Needs(value = Scope.ADMIN, everyBucketFor = "Work on table buckets")
public @interface NeedsTableBuckets {}
