/** From a bucket's name to its S3 Metadata tables and their state. */
@NullMarked
package io.bucketscope.core.catalog;

import org.jspecify.annotations.NullMarked;
