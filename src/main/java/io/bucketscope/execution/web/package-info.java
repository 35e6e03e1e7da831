/** Executions over HTTP: asking, waiting, polling, paging and streaming. */
@NullMarked
package io.bucketscope.execution.web;

import org.jspecify.annotations.NullMarked;
