/** The way from an unconfigured account to a first answer: enabling, checks and policies. */
@NullMarked
package io.bucketscope.admin.setup;

import org.jspecify.annotations.NullMarked;
