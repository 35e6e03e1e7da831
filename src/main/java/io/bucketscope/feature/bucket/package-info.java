/** Which buckets there are, and how their tables stand. */
@NullMarked
package io.bucketscope.feature.bucket;

import org.jspecify.annotations.NullMarked;
