/** Which source of tables this deployment serves. */
@NullMarked
package io.bucketscope.source;

import org.jspecify.annotations.NullMarked;
