/** Who changed what, and when. */
@NullMarked
package io.bucketscope.journal;

import org.jspecify.annotations.NullMarked;
