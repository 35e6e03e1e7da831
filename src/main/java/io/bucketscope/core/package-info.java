/** A question's life from asking to its last page, with no servlet, SDK or JDBC type; it may import only {@code base}. */
package io.bucketscope.core;
