package io.bucketscope.backend.demo.simulator;

import java.util.HexFormat;

/**
 * The two ways in which AWS's documentation can be read on sequence numbers. A number has 102 hex digits, and holds two
 * counts of which the first decides its order.
 */
public enum Numbering {
    /** The likelier one: a later change to an old version stays below the numbers of newer versions. */
    BY_VERSION,
    /** Every record has a greater number than all before it. */
    BY_EVENT;

    private static final int FIRST_COUNT_ENDS = 18;
    private static final String BETWEEN = "f".repeat(16);
    private static final String END = "0".repeat(50) + "72";

    /** For a record that creates a version, or that is about no existing version. */
    static String first(long count) {
        return "80" + HexFormat.of().toHexDigits(count) + rest(count);
    }

    /** For a later record about the version that has this number. */
    String following(String number, long count) {
        return this == BY_EVENT ? first(count) : number.substring(0, FIRST_COUNT_ENDS) + rest(count);
    }

    private static String rest(long count) {
        return BETWEEN + HexFormat.of().toHexDigits(count) + END;
    }
}
