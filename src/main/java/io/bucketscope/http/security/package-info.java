/** Signing callers in, and holding them to their scopes and request rates. */
@NullMarked
package io.bucketscope.http.security;

import org.jspecify.annotations.NullMarked;
