package io.bucketscope.base.parameter;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a number of bytes. A fraction of a byte is rounded into the range, so that both bounds stay exact. */
public final class Sizes {

    public static final String FORMS = "bytes, or a number with a unit (5MB is decimal, 1.5GiB binary)";
    public static final Format<Long> LOWER_BOUND = Format.of(text -> read(text, RoundingMode.CEILING));
    public static final Format<Long> UPPER_BOUND = Format.of(text -> read(text, RoundingMode.FLOOR));

    private static final String MAGNITUDES = "KMGTP";
    private static final Pattern SIZE =
            Pattern.compile("(\\d{1,19})\\s*B?|(\\d{1,19}(?:\\.\\d{1,15})?)\\s*([KMGTP])(I?)B");

    private Sizes() {}

    private static long read(String text, RoundingMode rounding) {
        Matcher size = SIZE.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!size.matches()) {
            throw new BadValue("is not " + FORMS);
        }
        BigDecimal bytes = size.group(1) != null
                ? new BigDecimal(size.group(1))
                : BigDecimal.valueOf(size.group(4).isEmpty() ? 1000 : 1024)
                        .pow(MAGNITUDES.indexOf(size.group(3)) + 1)
                        .multiply(new BigDecimal(size.group(2)));
        try {
            return bytes.setScale(0, rounding).longValueExact();
        } catch (ArithmeticException overflow) {
            throw new BadValue("is too large");
        }
    }
}
