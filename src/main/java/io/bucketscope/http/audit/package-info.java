/** The audit line and the meters. They listen to the core's events, and no feature calls them. */
@NullMarked
package io.bucketscope.http.audit;

import org.jspecify.annotations.NullMarked;
