/** The life of a query: starting, sharing, reusing, resuming and cancelling it. */
@NullMarked
package io.bucketscope.execution;

import org.jspecify.annotations.NullMarked;
