/** Inventory questions on buckets without S3 Metadata, and on any S3-compatible store, from a capped listing. */
@NullMarked
package io.bucketscope.backend.aws.listing;

import org.jspecify.annotations.NullMarked;
