/** Annotations: searching them by query, and reading and writing one object's directly. */
@NullMarked
package io.bucketscope.feature.annotation;

import org.jspecify.annotations.NullMarked;
