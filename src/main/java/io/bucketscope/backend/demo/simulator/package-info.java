/** A bucket that behaves as S3 does and keeps S3 Metadata's tables. The demo and the tests are built on it. */
@NullMarked
package io.bucketscope.backend.demo.simulator;

import org.jspecify.annotations.NullMarked;
