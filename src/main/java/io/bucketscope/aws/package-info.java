/** The AWS SDK's clients, and its failures as problems. */
@NullMarked
package io.bucketscope.aws;

import org.jspecify.annotations.NullMarked;
