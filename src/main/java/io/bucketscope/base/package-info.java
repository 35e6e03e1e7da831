/** The small vocabulary that all groups share; it imports no other group. */
@NullMarked
package io.bucketscope.base;

import org.jspecify.annotations.NullMarked;
