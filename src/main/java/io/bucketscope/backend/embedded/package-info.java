/** The embedded engine, DuckDB. JDBC stays inside this package. */
@NullMarked
package io.bucketscope.backend.embedded;

import org.jspecify.annotations.NullMarked;
