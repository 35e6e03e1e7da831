/** Storage Lens. Its tables repeat the same bytes for every record type and every day, so each question fixes both. */
@NullMarked
package io.bucketscope.feature.lens;

import org.jspecify.annotations.NullMarked;
