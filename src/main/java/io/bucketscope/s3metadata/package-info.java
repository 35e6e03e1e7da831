/** The source `aws`: S3 Metadata's managed tables, as AWS reports them. */
@NullMarked
package io.bucketscope.s3metadata;

import org.jspecify.annotations.NullMarked;
