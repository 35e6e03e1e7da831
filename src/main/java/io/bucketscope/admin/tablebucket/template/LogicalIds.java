package io.bucketscope.admin.tablebucket.template;

import static java.util.stream.Collectors.joining;

import io.bucketscope.base.caller.Digests;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** A logical id depends only on what it names, since CloudFormation replaces a resource whose id changes. */
final class LogicalIds {

    private static final int LONGEST_HINT = 100;
    private static final int HASH_DIGITS = 10;
    private static final Pattern SEPARATORS = Pattern.compile("[^A-Za-z0-9]+");

    private LogicalIds() {}

    /** An id has letters and digits only, so a hash keeps {@code a_b.c} apart from {@code a.b_c}. */
    static String of(String kind, String name) {
        String words =
                SEPARATORS.splitAsStream(name).map(StringUtils::capitalize).collect(joining());
        return kind
                + words.substring(Math.max(0, words.length() - LONGEST_HINT))
                + Digests.hex("SHA-256", name).substring(0, HASH_DIGITS);
    }
}
