package io.bucketscope.base.parameter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How text becomes a value.
 *
 * @param type the OpenAPI type
 * @param choices the only values there are, or none if the set is open
 * @param reader given the text and the moment that ages count from; throws {@link BadValue}
 */
public record Format<T>(String type, List<String> choices, BiFunction<String, Instant, T> reader) {

    /** S3's limit on a key, which bounds every filter on one. */
    private static final int LONGEST_TEXT = 1024;

    private static final Pattern DIGITS = Pattern.compile("\\d{1,18}");

    /** Literal text: never trimmed, split or folded. */
    public static final Format<String> TEXT = of(text -> literal(text, LONGEST_TEXT));

    public static final Format<String> NON_EMPTY_TEXT = TEXT.map(text -> {
        if (text.isEmpty()) {
            throw new BadValue("is empty");
        }
        return text;
    });

    public static final Format<Boolean> FLAG =
            new Format<>("boolean", List.of(), (text, now) -> Boolean.valueOf(match(text, List.of("true", "false"))));

    public static <T> Format<T> of(Function<String, T> reader) {
        return new Format<>("string", List.of(), (text, now) -> reader.apply(text));
    }

    public static Format<String> oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    public static Format<String> oneOf(List<String> choices) {
        return new Format<>("string", choices, (text, now) -> match(text, choices));
    }

    /** The constants of an enum, spelled in camelCase. */
    public static <E extends Enum<E>> Format<E> oneOf(Class<E> type) {
        E[] constants = type.getEnumConstants();
        Format<String> labels =
                oneOf(Arrays.stream(constants).map(Format::label).toList());
        return labels.map(label -> constants[labels.choices.indexOf(label)]);
    }

    public static Format<String> matching(String pattern, String what) {
        Pattern compiled = Pattern.compile(pattern);
        return of(text -> {
            if (!compiled.matcher(text).matches()) {
                throw new BadValue("is not " + what);
            }
            return text;
        });
    }

    public static Format<Long> wholeNumber(long least, long most) {
        return new Format<>("integer", List.of(), (text, now) -> wholeNumber(text, least, most));
    }

    public static long wholeNumber(String text, long least, long most) {
        String digits = text.strip();
        if (DIGITS.matcher(digits).matches() && Long.parseLong(digits) >= least && Long.parseLong(digits) <= most) {
            return Long.parseLong(digits);
        }
        throw new BadValue(
                most == Long.MAX_VALUE
                        ? "is not a whole number of %d or more".formatted(least)
                        : "is not a whole number from %d to %d".formatted(least, most));
    }

    public static String literal(String text, int mostBytes) {
        if (text.getBytes(UTF_8).length > mostBytes) {
            throw new BadValue("is longer than " + mostBytes + " bytes");
        }
        if (text.indexOf('\0') >= 0) {
            throw new BadValue("holds a NUL character");
        }
        return text;
    }

    public static String label(Enum<?> constant) {
        return Pattern.compile("_(.)")
                .matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    }

    /** Reads a value that does not depend on the time. Throws {@link BadValue}. */
    public T read(String text) {
        return reader.apply(text, Instant.EPOCH);
    }

    /** The same, with a problem that names the field. */
    public T read(String field, @Nullable String text) {
        return Parameter.optional(field, this, "").read(text);
    }

    /** Reads a value that does not depend on the time, if it can be read. */
    public Optional<T> find(String text) {
        try {
            return Optional.of(read(text));
        } catch (BadValue bad) {
            return Optional.empty();
        }
    }

    public <U> Format<U> map(Function<T, U> mapper) {
        return new Format<>(type, choices, reader.andThen(mapper));
    }

    private static String match(String text, List<String> choices) {
        if (choices.contains(text)) {
            return text;
        }
        String wanted = withoutSeparators(text);
        return choices.stream()
                .filter(choice -> withoutSeparators(choice).equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> new BadValue("is not one of " + String.join(", ", choices)));
    }

    /** AWS itself writes both SSE-KMS and SSE_KMS. A leading hyphen is kept, since it reverses a sort. */
    private static String withoutSeparators(String text) {
        return text.strip().replaceAll("(?<=.)[-_ ]", "");
    }
}
