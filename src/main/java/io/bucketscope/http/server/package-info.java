/** What every HTTP route shares: problem responses, strict parameters and the OpenAPI document. */
@NullMarked
package io.bucketscope.http.server;

import org.jspecify.annotations.NullMarked;
