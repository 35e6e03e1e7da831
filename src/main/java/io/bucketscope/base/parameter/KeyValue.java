package io.bucketscope.base.parameter;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code KEY=VALUE}, or {@code KEY} alone for "is present". The first {@code =} that is not written {@code \=} splits it. */
public record KeyValue(String key, @Nullable String value) {

    /** S3 allows 2 KB of user metadata on an object. */
    private static final int LONGEST = 2048;

    private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\)=");

    public static final Format<KeyValue> FORMAT = Format.of(KeyValue::read);

    private static KeyValue read(String text) {
        String[] parts = SEPARATOR.split(Format.literal(text, LONGEST), 2);
        if (parts[0].isEmpty()) {
            throw new BadValue("has no key; write KEY=VALUE or KEY");
        }
        return new KeyValue(parts[0].replace("\\=", "="), parts.length == 2 ? parts[1] : null);
    }

    @JsonValue
    String written() {
        return key.replace("=", "\\=") + (value == null ? "" : "=" + value);
    }
}
