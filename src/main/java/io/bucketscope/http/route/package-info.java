/** Executions over HTTP: asking, waiting, polling, paging and streaming. */
@NullMarked
package io.bucketscope.http.route;

import org.jspecify.annotations.NullMarked;
