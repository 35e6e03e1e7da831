/** The AWS SDK's clients, and its failures as problems. */
@NullMarked
package io.bucketscope.backend.aws;

import org.jspecify.annotations.NullMarked;
