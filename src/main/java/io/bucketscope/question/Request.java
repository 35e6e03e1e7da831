package io.bucketscope.question;

import io.bucketscope.parameter.Arguments;
import io.bucketscope.security.View;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A question as one caller asked it. */
public record Request(String question, String subject, Arguments arguments, View view) {

    /** What a call is about. One that has no subject in its path names it in its parameters. */
    public static Stream<String> subjects(Stream<String> inPath, Map<String, List<String>> parameters) {
        List<String> named = inPath.filter(name -> !name.isEmpty()).toList();
        return named.isEmpty()
                ? Stream.of("bucket", "lens", "tableBucket")
                        .flatMap(name -> parameters.getOrDefault(name, List.of()).stream())
                : named.stream();
    }
}
