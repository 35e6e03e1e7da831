package io.bucketscope.base.parameter;

import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One query parameter. */
public record Parameter<T>(
        String name,
        String description,
        Format<T> format,
        int mostValues,
        @Nullable String defaultText,
        @Nullable Function<Arguments, T> computedDefault,
        @Nullable String example,
        boolean required) {

    public static final int MOST_REPEATS = 50;

    public static <T> Parameter<T> optional(String name, Format<T> format, String description) {
        return new Parameter<>(name, description, format, 1, null, null, null, false);
    }

    public static <T> Parameter<T> repeatable(String name, Format<T> format, String description) {
        return new Parameter<>(name, description, format, MOST_REPEATS, null, null, null, false);
    }

    /** Optional parameters go without an example, because Swagger UI sends every example that it shows. */
    public static <T> Parameter<T> required(String name, Format<T> format, String description, String example) {
        return new Parameter<>(name, description, format, 1, null, null, example, true);
    }

    public Parameter<T> orElse(String text) {
        return new Parameter<>(name, description, format, mostValues, text, null, null, false);
    }

    public Parameter<T> orElseGet(Function<Arguments, T> computed) {
        return new Parameter<>(name, description, format, mostValues, null, computed, null, false);
    }

    public boolean isRepeatable() {
        return mostValues > 1;
    }

    /** Reads a value that does not depend on the time. */
    public T read(@Nullable String text) {
        String given = text != null ? text : defaultText;
        if (given == null) {
            throw ParameterProblems.missing(this);
        }
        return read(given, Instant.EPOCH);
    }

    T read(String text, Instant askedMinute) {
        try {
            return format.reader().apply(text, askedMinute);
        } catch (BadValue bad) {
            throw ParameterProblems.invalid(name, text, bad.reason());
        }
    }
}
