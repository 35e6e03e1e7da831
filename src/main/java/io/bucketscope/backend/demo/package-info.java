/** The source `demo`: made-up buckets whose history ends at the moment the service started. */
@NullMarked
package io.bucketscope.backend.demo;

import org.jspecify.annotations.NullMarked;
