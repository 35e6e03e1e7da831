package io.bucketscope.backend.demo.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;

/** An annotation on one version. */
public record Note(Version on, String name, String text, String sequenceNumber, Instant lastModified) {

    public long size() {
        return text.getBytes(UTF_8).length;
    }
}
