package io.bucketscope.advice;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A string in the main source that names a request, a parameter's value or a header to send. */
record WrittenAdvice(String file, String text) {

    private static final Pattern STRING_OR_COMMENT = Pattern.compile(
            "\"\"\"(.*?)\"\"\"|\"((?:[^\"\\\\\\n]|\\\\.)*+)\"|'(?:[^'\\\\]|\\\\.)'|//[^\\n]*|/\\*.*?\\*/",
            Pattern.DOTALL);
    private static final Pattern NAMES_A_REQUEST = Pattern.compile(
            "(GET|PUT|POST|DELETE) /v1|\\w,? [a-z][a-zA-Z]*=(?!\\{)|'(Cache-Control|Prefer): | (inventory|journal)/[a-z]| with \\{\"");

    /** The API's descriptions have backticks, and the rest state a rule. */
    private static final Pattern NOT_ADVICE = Pattern.compile("`|only with|takes none");

    static List<WrittenAdvice> all() throws IOException {
        List<WrittenAdvice> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                STRING_OR_COMMENT
                        .matcher(withConcatenationsJoined(Files.readString(file)))
                        .results()
                        .flatMap(match -> Stream.of(match.group(1), match.group(2)))
                        .filter(Objects::nonNull)
                        .map(text -> text.stripIndent()
                                .replace("\\\n", "")
                                .replace("\\\"", "\"")
                                .strip())
                        .filter(text -> NAMES_A_REQUEST.matcher(text).find()
                                && !NOT_ADVICE.matcher(text).find())
                        .forEach(text ->
                                found.add(new WrittenAdvice(file.getFileName().toString(), text)));
            }
        }
        return found;
    }

    private static String withConcatenationsJoined(String source) {
        return source.replaceAll("\"\\s*\\+\\s*\"", "").replaceAll("\"\\s*\\+\\s*[\\w.()]+\\s*\\+\\s*\"", "%s");
    }

    /** Whether it is part of advice that the service gave, whatever was formatted into it. */
    boolean isIn(String given) {
        String pattern = Stream.of(text.split("%(\\d\\$)?[sd]|\\{\\w+}"))
                .map(Pattern::quote)
                .collect(joining(".*"));
        return Pattern.compile(pattern).matcher(given).find();
    }
}
