package io.bucketscope.result;

import io.bucketscope.question.ColumnType;

/** Brings the engines' ways of printing a value to one. */
final class Cells {

    private static final int SECONDS_END = "2026-12-04 02:00:00".length();

    private Cells() {}

    static String text(ColumnType type, String cell) {
        return type == ColumnType.TIMESTAMP ? instant(cell) : cell;
    }

    /** RFC 3339 with as many groups of three decimals as it takes, as {@link Instant} prints it. */
    private static String instant(String cell) {
        StringBuilder instant = new StringBuilder(cell);
        instant.setCharAt(cell.indexOf(' '), 'T');
        if (instant.length() > SECONDS_END) {
            int decimals = instant.length() - SECONDS_END - 1;
            while (decimals > 0 && instant.charAt(SECONDS_END + decimals) == '0') {
                decimals--;
            }
            instant.append("00").setLength(decimals == 0 ? SECONDS_END : SECONDS_END + 1 + (decimals + 2) / 3 * 3);
        }
        return instant.append('Z').toString();
    }
}
