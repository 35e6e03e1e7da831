/** What changes or checks an AWS account; it may import {@code http}, {@code backend.aws}, {@code core} and {@code base}. */
package io.bucketscope.admin;
