/** The source `aws`: S3 Metadata's managed tables, as AWS reports them. */
@NullMarked
package io.bucketscope.backend.aws.s3metadata;

import org.jspecify.annotations.NullMarked;
