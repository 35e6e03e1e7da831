/** Where data lives and SQL runs, behind the interfaces of the core; it may import {@code core} and {@code base}. */
package io.bucketscope.backend;
