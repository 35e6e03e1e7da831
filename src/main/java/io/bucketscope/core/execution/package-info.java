/** The life of a query: starting, sharing, reusing, resuming and cancelling it, and who pays for it. */
@NullMarked
package io.bucketscope.core.execution;

import org.jspecify.annotations.NullMarked;
