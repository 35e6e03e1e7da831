/** What changes or checks an AWS account; it may import {@code http}, {@code backend.aws}, {@code core} and {@code base}. */
@NullMarked
package io.bucketscope.admin;

import org.jspecify.annotations.NullMarked;
