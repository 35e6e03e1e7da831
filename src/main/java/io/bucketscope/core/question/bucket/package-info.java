/** Questions about one bucket, and their form across many. */
@NullMarked
package io.bucketscope.core.question.bucket;

import org.jspecify.annotations.NullMarked;
