/** Changes to an AWS account, as steps that can be shown without being taken. */
@NullMarked
package io.bucketscope.base.change;

import org.jspecify.annotations.NullMarked;
