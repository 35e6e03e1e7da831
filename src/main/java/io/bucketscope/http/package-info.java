/** How callers reach the core: routes, replies, sign-in, audit and meters; it may import {@code core} and {@code base}. */
package io.bucketscope.http;
