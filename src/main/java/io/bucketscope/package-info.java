/** Bucketscope: what is in S3 buckets, who changed it and what it costs. */
@NullMarked
package io.bucketscope;

import org.jspecify.annotations.NullMarked;
