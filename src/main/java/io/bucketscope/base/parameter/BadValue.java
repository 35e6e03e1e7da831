package io.bucketscope.base.parameter;

import static java.util.Objects.requireNonNull;

/** Says why a value cannot be read, in words that follow "…, which". */
public final class BadValue extends RuntimeException {

    public BadValue(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return requireNonNull(getMessage());
    }
}
