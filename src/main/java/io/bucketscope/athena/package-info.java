/** The Athena engine. */
@NullMarked
package io.bucketscope.athena;

import org.jspecify.annotations.NullMarked;
