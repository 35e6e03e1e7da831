/** What each caller may use. It is counted in memory, and so for each replica. */
@NullMarked
package io.bucketscope.spending;

import org.jspecify.annotations.NullMarked;
