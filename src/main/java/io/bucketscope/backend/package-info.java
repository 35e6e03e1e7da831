/** Where data lives and SQL runs, behind the interfaces of the core; it may import {@code core} and {@code base}. */
@NullMarked
package io.bucketscope.backend;

import org.jspecify.annotations.NullMarked;
