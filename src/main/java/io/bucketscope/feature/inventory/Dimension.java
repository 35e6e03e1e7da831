package io.bucketscope.feature.inventory;

import com.fasterxml.jackson.annotation.JsonValue;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;

/** What a breakdown groups by. Only a tag and user metadata have a key. */
record Dimension(Kind kind, String key) {

    enum Kind {
        STORAGE_CLASS,
        ENCRYPTION,
        EXTENSION,
        AGE,
        SIZE,
        TAG,
        METADATA
    }

    static final String FORMS = "storageClass, encryption, extension, age, size, tag:KEY or metadata:KEY";
    static final Format<Dimension> FORMAT = Format.of(Dimension::read);

    private static Dimension read(String text) {
        String[] parts = text.split(":", 2);
        Kind kind = Format.oneOf(Kind.class).find(parts[0]).orElseThrow(() -> new BadValue("is not " + FORMS));
        boolean needsKey = kind == Kind.TAG || kind == Kind.METADATA;
        if (needsKey != (parts.length == 2 && !parts[1].isEmpty())) {
            throw new BadValue("is not " + FORMS);
        }
        return new Dimension(kind, needsKey ? Format.literal(parts[1], 1024) : "");
    }

    @JsonValue
    String written() {
        return Format.label(kind) + (key.isEmpty() ? "" : ":" + key);
    }
}
