/** Which source of tables this deployment serves. */
@NullMarked
package io.bucketscope.base.source;

import org.jspecify.annotations.NullMarked;
