/** One object's annotations, read and written with no query execution. */
@NullMarked
package io.bucketscope.core.annotation;

import org.jspecify.annotations.NullMarked;
