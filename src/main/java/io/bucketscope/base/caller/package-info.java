/** Who is calling, and what they may do and see. */
@NullMarked
package io.bucketscope.base.caller;

import org.jspecify.annotations.NullMarked;
