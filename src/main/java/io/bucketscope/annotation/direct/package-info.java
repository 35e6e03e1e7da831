/** One object's annotations, read and written with no query execution. */
@NullMarked
package io.bucketscope.annotation.direct;

import org.jspecify.annotations.NullMarked;
