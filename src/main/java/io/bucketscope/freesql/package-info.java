/** SQL that callers write themselves. */
@NullMarked
package io.bucketscope.freesql;

import org.jspecify.annotations.NullMarked;
