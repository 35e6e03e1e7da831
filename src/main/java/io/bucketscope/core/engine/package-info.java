/** What an SQL engine does for the rest of the service, and the parts that both engines share. */
@NullMarked
package io.bucketscope.core.engine;

import org.jspecify.annotations.NullMarked;
