/** What is in a bucket now. */
@NullMarked
package io.bucketscope.feature.inventory;

import org.jspecify.annotations.NullMarked;
