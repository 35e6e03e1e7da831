/** Who is calling, what they may do and see, and the seal on the ids and tokens that they are given. */
@NullMarked
package io.bucketscope.base.caller;

import org.jspecify.annotations.NullMarked;
