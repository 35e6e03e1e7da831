package io.bucketscope.backend.demo.simulator;

import org.jspecify.annotations.Nullable;

/** Who makes a request. S3 records no address when it acts itself, and may record neither on a permanent delete. */
public record Actor(@Nullable String requester, @Nullable String address) {

    public static final Actor LIFECYCLE = new Actor("s3.amazonaws.com", null);
    public static final Actor UNRECORDED = new Actor(null, null);
}
