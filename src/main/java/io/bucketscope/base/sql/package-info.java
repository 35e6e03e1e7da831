/** SQL that means the same on Athena and on the embedded engine. */
@NullMarked
package io.bucketscope.base.sql;

import org.jspecify.annotations.NullMarked;
