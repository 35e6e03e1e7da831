/** Who changed what, and when. */
@NullMarked
package io.bucketscope.feature.journal;

import org.jspecify.annotations.NullMarked;
