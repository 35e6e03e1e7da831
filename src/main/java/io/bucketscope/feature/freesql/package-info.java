/** SQL that callers write themselves. */
@NullMarked
package io.bucketscope.feature.freesql;

import org.jspecify.annotations.NullMarked;
