package io.bucketscope.base.sql;

import static java.util.stream.Collectors.joining;
import static org.jooq.impl.DSL.inline;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * The part of JSONPath that both engines have: {@code $.a.b}, {@code $['a b']} and {@code $[0]}.
 *
 * @param steps each a member's name or an array's index
 */
public record JsonPath(@JsonValue String written, List<Object> steps) {

    private static final Pattern STEP = Pattern.compile(
            "\\.([\\p{L}\\p{N}_@:-]+)|(?:\\[(['\"])([^'\"\\\\*]+)\\2]|\\.\"([^'\"\\\\*]+)\")|\\[(\\d{1,9})]");

    public static Optional<JsonPath> parse(String text) {
        if (!text.startsWith("$")) {
            return Optional.empty();
        }
        List<Object> steps = new ArrayList<>();
        Matcher step = STEP.matcher(text);
        for (int at = 1; at < text.length(); at = step.end()) {
            if (!step.region(at, text.length()).lookingAt()) {
                return Optional.empty();
            }
            steps.add(
                    step.group(5) != null
                            ? Integer.valueOf(step.group(5))
                            : Stream.of(1, 3, 4)
                                    .map(step::group)
                                    .filter(Objects::nonNull)
                                    .findFirst()
                                    .orElseThrow());
        }
        return Optional.of(new JsonPath(text, steps));
    }

    /** The JSON value at this path. NULL if there is none, or if the text is not JSON. */
    public Field<Object> in(Field<String> text) {
        return Sql.byDialect(
                SQLDataType.OTHER,
                "json_extract(try(json_parse({0})), {1})",
                "json_extract(try_cast({0} as json), {2})",
                text,
                trino(),
                duckDb());
    }

    /** The text of a string, number or boolean at this path, and otherwise NULL. */
    public Field<String> scalarIn(Field<String> text) {
        return Sql.byDialect(
                SQLDataType.VARCHAR,
                "json_extract_scalar({0}, '$')",
                "case when json_type({0}) not in ('OBJECT', 'ARRAY') then json_extract_string({0}, '$') end",
                in(text));
    }

    /** A JSON object with the value at each path, under the path as it was written. */
    public static Field<String> extract(Field<String> text, List<JsonPath> paths) {
        if (paths.isEmpty()) {
            return inline("{}");
        }
        return Sql.byDialect(
                SQLDataType.VARCHAR,
                "json_format(cast(map(array[{0}], array[{1}]) as json))",
                "to_json(map([{0}], [{1}]))",
                DSL.list(paths.stream().map(path -> inline(path.written())).toList()),
                DSL.list(paths.stream().map(path -> path.in(text)).toList()));
    }

    private Field<String> trino() {
        return spelled("[\"%s\"]");
    }

    private Field<String> duckDb() {
        return spelled(".\"%s\"");
    }

    private Field<String> spelled(String member) {
        return inline(steps.stream()
                .map(step -> (step instanceof Integer ? "[%s]" : member).formatted(step))
                .collect(joining("", "$", "")));
    }
}
