/** From an engine's text rows to typed pages and streams. */
@NullMarked
package io.bucketscope.core.result;

import org.jspecify.annotations.NullMarked;
