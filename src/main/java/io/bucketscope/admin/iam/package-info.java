/** IAM policy documents. */
@NullMarked
package io.bucketscope.admin.iam;

import org.jspecify.annotations.NullMarked;
