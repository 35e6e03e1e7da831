/** What every HTTP route shares: problem responses, strict parameters and the OpenAPI document. */
@NullMarked
package io.bucketscope.web;

import org.jspecify.annotations.NullMarked;
