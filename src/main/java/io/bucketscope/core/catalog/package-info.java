/** What a backend tells of a bucket or a Lens configuration: its tables and their state, and its objects' annotations. */
@NullMarked
package io.bucketscope.core.catalog;

import org.jspecify.annotations.NullMarked;
