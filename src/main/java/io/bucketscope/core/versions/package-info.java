/** Which versions a bucket has and which are current, from whichever source it has. */
@NullMarked
package io.bucketscope.core.versions;

import org.jspecify.annotations.NullMarked;
