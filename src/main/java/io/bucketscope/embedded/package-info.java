/** The embedded engine, DuckDB. JDBC stays inside this package. */
@NullMarked
package io.bucketscope.embedded;

import org.jspecify.annotations.NullMarked;
