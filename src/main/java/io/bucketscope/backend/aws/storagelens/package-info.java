/** Storage Lens on the source `aws`: its configurations, and the tables that they export to. */
@NullMarked
package io.bucketscope.backend.aws.storagelens;

import org.jspecify.annotations.NullMarked;
