/** What storage costs: S3's billing rules and each Region's prices, as SQL. */
@NullMarked
package io.bucketscope.feature.price;

import org.jspecify.annotations.NullMarked;
