package io.bucketscope.core.result;

import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Brings the engines' ways of printing a value to one. */
final class Cells {

    private static final int DATE_END = "2026-12-04".length();
    private static final int SECONDS_END = "2026-12-04 02:00:00".length();
    private static final Pattern NUMBER = Pattern.compile("-?\\d*\\.?\\d+([eE][-+]?\\d+)?");
    private static final DateTimeFormatter ZONED = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .appendPattern("[ VV][X]")
            .toFormatter(Locale.ROOT);

    private Cells() {}

    /** RFC 3339 with as many groups of three decimals as it takes, as {@link Instant} prints it. */
    static String instant(String cell) {
        if (!isZoneless(cell)) {
            return zoned(cell);
        }
        StringBuilder instant = new StringBuilder(cell);
        instant.setCharAt(DATE_END, 'T');
        if (instant.length() > SECONDS_END) {
            int decimals = instant.length() - SECONDS_END - 1;
            while (decimals > 0 && instant.charAt(SECONDS_END + decimals) == '0') {
                decimals--;
            }
            instant.append("00").setLength(decimals == 0 ? SECONDS_END : SECONDS_END + 1 + (decimals + 2) / 3 * 3);
        }
        return instant.append('Z').toString();
    }

    /** Empty for NaN and the infinities, which JSON has no number for. */
    static Optional<String> number(String cell) {
        // DuckDB leaves out the zero before the point of some decimals.
        return NUMBER.matcher(cell).matches() ? Optional.of(cell.replaceFirst("^(-?)\\.", "$10.")) : Optional.empty();
    }

    /** On one line. Empty for what an engine calls JSON and the standard does not. */
    static Optional<String> json(String cell) {
        try {
            return Optional.of(JsonMapper.shared()
                            .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                            .readTree(cell))
                    .filter(tree -> !tree.isMissingNode())
                    .map(JsonNode::toString);
        } catch (JacksonException lenientDialect) {
            return Optional.empty();
        }
    }

    private static boolean isZoneless(String cell) {
        boolean zoneless = cell.length() >= SECONDS_END && cell.charAt(DATE_END) == ' ';
        for (int i = SECONDS_END; zoneless && i < cell.length(); i++) {
            zoneless = cell.charAt(i) == '.' || Character.isDigit(cell.charAt(i));
        }
        return zoneless;
    }

    private static String zoned(String cell) {
        try {
            return ZonedDateTime.parse(cell, ZONED).toInstant().toString();
        } catch (DateTimeParseException infinity) {
            return cell;
        }
    }
}
