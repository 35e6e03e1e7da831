/** The source `files`: Parquet copies of the tables, read by the embedded engine. */
@NullMarked
package io.bucketscope.backend.embedded.files;

import org.jspecify.annotations.NullMarked;
