/** What is in a bucket now. */
@NullMarked
package io.bucketscope.inventory;

import org.jspecify.annotations.NullMarked;
