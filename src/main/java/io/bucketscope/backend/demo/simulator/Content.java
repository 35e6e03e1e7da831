package io.bucketscope.backend.demo.simulator;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a writer decides about an object. A null encryption means unencrypted. */
public record Content(
        long size,
        String eTag,
        String storageClass,
        @Nullable String encryption,
        Map<String, String> tags,
        Map<String, String> metadata) {

    public Content inClass(String other) {
        return new Content(size, eTag, other, encryption, tags, metadata);
    }

    public Content withTags(Map<String, String> other) {
        return new Content(size, eTag, storageClass, encryption, other, metadata);
    }
}
