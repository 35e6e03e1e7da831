/** The secret that replicas share, and the ids and tokens that are sealed with it. */
@NullMarked
package io.bucketscope.base.seal;

import org.jspecify.annotations.NullMarked;
