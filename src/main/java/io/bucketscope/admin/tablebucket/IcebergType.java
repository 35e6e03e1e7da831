package io.bucketscope.admin.tablebucket;

import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** @param name as Iceberg writes it, parameters included */
public record IcebergType(Kind kind, String name) {

    public static final Format<IcebergType> FORMAT = Format.of(IcebergType::parse);

    private static final Pattern DECIMAL = Pattern.compile("decimal *\\( *(\\d{1,9}) *, *(\\d{1,9}) *\\)");
    private static final Pattern FIXED = Pattern.compile("fixed *\\[ *(\\d{1,9}) *]");
    private static final int MOST_DIGITS = 38;

    public enum Kind {
        BOOLEAN,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        DECIMAL,
        DATE,
        TIME,
        TIMESTAMP,
        TIMESTAMPTZ,
        STRING,
        UUID,
        FIXED,
        BINARY
    }

    public static IcebergType parse(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        Matcher decimal = DECIMAL.matcher(name);
        if (decimal.matches()) {
            return decimal(Integer.parseInt(decimal.group(1)), Integer.parseInt(decimal.group(2)));
        }
        Matcher fixed = FIXED.matcher(name);
        if (fixed.matches()) {
            return fixed(Integer.parseInt(fixed.group(1)));
        }
        return Stream.of(Kind.values())
                .filter(kind -> kind != Kind.DECIMAL
                        && kind != Kind.FIXED
                        && Format.label(kind).equals(name))
                .findFirst()
                .map(kind -> new IcebergType(kind, name))
                .orElseThrow(
                        () -> new BadValue(
                                "is not one of boolean, int, long, float, double, decimal(p,s), date, time, timestamp, timestamptz, string, uuid, fixed[n], binary"));
    }

    private static IcebergType decimal(int precision, int scale) {
        if (precision < 1 || precision > MOST_DIGITS || scale > precision) {
            throw new BadValue("needs a precision from 1 to 38, and a scale no larger than that");
        }
        return new IcebergType(Kind.DECIMAL, "decimal(" + precision + "," + scale + ")");
    }

    private static IcebergType fixed(int length) {
        if (length < 1) {
            throw new BadValue("needs a length of 1 or more");
        }
        return new IcebergType(Kind.FIXED, "fixed[" + length + "]");
    }
}
