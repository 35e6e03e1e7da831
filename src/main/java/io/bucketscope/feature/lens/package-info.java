/** Storage Lens questions. The tables repeat the same bytes for each record type and day, so each query must choose both. */
@NullMarked
package io.bucketscope.feature.lens;

import org.jspecify.annotations.NullMarked;
