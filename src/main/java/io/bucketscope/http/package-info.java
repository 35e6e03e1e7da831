/** How callers reach the core: routes, replies, sign-in, audit and meters; it may import {@code core} and {@code base}. */
@NullMarked
package io.bucketscope.http;

import org.jspecify.annotations.NullMarked;
