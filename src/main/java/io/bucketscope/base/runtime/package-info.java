/** Threads, queues and the heap, which all requests share. */
@NullMarked
package io.bucketscope.base.runtime;

import org.jspecify.annotations.NullMarked;
