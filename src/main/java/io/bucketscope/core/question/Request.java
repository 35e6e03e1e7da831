package io.bucketscope.core.question;

import io.bucketscope.base.caller.Visibility;
import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.Parameter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A question as one caller asked it. */
public record Request(String question, String subject, Arguments arguments, Visibility visibility) {

    public static final Parameter<Boolean> DRY_RUN = Parameter.optional(
                    "dryRun", Format.FLAG, "Returns the SQL and runs nothing.")
            .orElse("false");

    /** What a call is about. One that has no subject in its path names it in its parameters. */
    public static Stream<String> subjects(Stream<String> inPath, Map<String, List<String>> parameters) {
        List<String> named = inPath.filter(name -> !name.isEmpty()).toList();
        return named.isEmpty()
                ? Stream.of("bucket", "lens", "tableBucket")
                        .flatMap(name -> parameters.getOrDefault(name, List.of()).stream())
                : named.stream();
    }
}
