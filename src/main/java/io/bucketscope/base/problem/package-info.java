/** What can go wrong, in the terms that callers are told. */
@NullMarked
package io.bucketscope.base.problem;

import org.jspecify.annotations.NullMarked;
