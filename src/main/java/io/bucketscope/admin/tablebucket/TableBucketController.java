package io.bucketscope.admin.tablebucket;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.http.server.Needs;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.web.bind.annotation.RestController;

/** A controller for table buckets. They belong to the whole account, so it takes a caller who may see every bucket. */
@Retention(RetentionPolicy.RUNTIME)
@RestController
@Needs(value = Scope.ADMIN, everyBucketFor = "Work on table buckets")
public @interface TableBucketController {}
