/** Who is calling, what they may see, and the seal on what is handed to them. */
@NullMarked
package io.bucketscope.security;

import org.jspecify.annotations.NullMarked;
