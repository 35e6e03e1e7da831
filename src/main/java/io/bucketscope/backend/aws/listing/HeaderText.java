package io.bucketscope.backend.aws.listing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes user metadata. S3 sends non-ASCII text as RFC 2047 encoded words, and MinIO as raw UTF-8 bytes. */
final class HeaderText {

    private static final String OPENING = "=\\?UTF-8\\?";
    /** Also matches the space between two encoded words, which is not part of the text. */
    private static final Pattern WORD =
            Pattern.compile(OPENING + "([BQ])\\?([^?]*)\\?=(?:\\s+(?=" + OPENING + "))?", Pattern.CASE_INSENSITIVE);

    private static final Pattern QUOTED_BYTE = Pattern.compile("=(\\p{XDigit}{2})");

    private HeaderText() {}

    /** @param header has one character for each byte, as the HTTP client read it */
    static String decode(String header) {
        try {
            String bytes = WORD.matcher(header).replaceAll(word -> Matcher.quoteReplacement(bytesOf(word)));
            ByteBuffer encoded = ISO_8859_1.newEncoder().encode(CharBuffer.wrap(bytes));
            return UTF_8.newDecoder().decode(encoded).toString();
        } catch (CharacterCodingException | IllegalArgumentException notEncoded) {
            return header;
        }
    }

    private static String bytesOf(MatchResult word) {
        if (word.group(1).equalsIgnoreCase("B")) {
            return new String(Base64.getDecoder().decode(word.group(2)), ISO_8859_1);
        }
        return QUOTED_BYTE
                .matcher(word.group(2).replace('_', ' '))
                .replaceAll(hex -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(hex.group(1), 16))));
    }
}
