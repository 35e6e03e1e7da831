/** Changes to an AWS account, which are planned first so that each can be shown without being made. */
@NullMarked
package io.bucketscope.base.change;

import org.jspecify.annotations.NullMarked;
