/** A bucket that behaves as S3 does and keeps S3 Metadata's tables. It makes the demo, and gives the tests their truth. */
@NullMarked
package io.bucketscope.backend.demo.simulator;

import org.jspecify.annotations.NullMarked;
