/** Which buckets there are, and how their tables stand. */
@NullMarked
package io.bucketscope.bucket;

import org.jspecify.annotations.NullMarked;
