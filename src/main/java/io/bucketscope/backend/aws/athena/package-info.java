/** The Athena engine. */
@NullMarked
package io.bucketscope.backend.aws.athena;

import org.jspecify.annotations.NullMarked;
