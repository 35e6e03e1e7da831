package io.bucketscope.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.bucketscope.catalog.TableColumn;
import io.bucketscope.embedded.DuckDb;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a file holds a table's columns, and the SQL that turns them into AWS's types.
 *
 * @param types of the columns in the file, by their names in lower case
 * @param fromFolders literals for the columns that it lacks, and that a folder named {@code column=value} supplies
 */
record FileLayout(Map<String, String> types, Map<String, String> fromFolders) {

    /** Starts the type of a map that was written as a struct. A list of the struct's keys follows. */
    static final String STRUCT_OF_KEYS = "KEYS ";

    /** It has no cast to a plain timestamp. */
    private static final String ZONED_NANOSECONDS = "TIMESTAMPTZ_NS";

    private static final Set<String> NULL_IN_FOLDER = Set.of("__HIVE_DEFAULT_PARTITION__", "NULL");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    /** @param folders the file's directory, from the root on */
    static FileLayout of(List<TableColumn> columns, Map<String, String> types, Path folders) {
        Map<String, String> fromFolders = new HashMap<>();
        for (Path folder : folders) {
            String[] pair = folder.toString().split("=", 2);
            String name = pair[0].toLowerCase(Locale.ROOT);
            if (pair.length == 2
                    && !types.containsKey(name)
                    && columns.stream().anyMatch(column -> column.name().equals(name))) {
                fromFolders.put(name, NULL_IN_FOLDER.contains(pair[1]) ? "null" : DuckDb.literal(unescaped(pair[1])));
            }
        }
        return new FileLayout(types, fromFolders);
    }

    /** Some writers do not mark text as UTF-8, and DuckDB would let a folder's name override a file's own column. */
    static String scan(List<Path> files) {
        return files.stream()
                .map(DuckDb::glob)
                .collect(joining(", ", "read_parquet([", "], binary_as_string = true, hive_partitioning = false)"));
    }

    boolean has(String column) {
        return types.containsKey(column) || fromFolders.containsKey(column);
    }

    String selectList(List<TableColumn> columns) {
        return columns.stream()
                .map(column -> "cast(%s as %s) as %s"
                        .formatted(value(column), column.type().embeddedType(), DuckDb.name(column.name())))
                .collect(joining(", "));
    }

    private String value(TableColumn column) {
        String type = types.getOrDefault(column.name(), "VARCHAR");
        if (!has(column.name())) {
            return "null";
        }
        String stored = fromFolders.getOrDefault(column.name(), DuckDb.name(column.name()));
        return switch (column.type()) {
            case MAP -> map(stored, type);
            case TIMESTAMP ->
                type.equals("VARCHAR") || type.equals(ZONED_NANOSECONDS) ? stored + "::timestamptz" : stored;
            case ANNOTATION ->
                type.contains(ZONED_NANOSECONDS)
                        ? stored + "::" + column.type().embeddedType().replace("timestamp", "timestamptz")
                        : stored;
            case TEXT, LONG, BYTES, BOOLEAN -> stored;
        };
    }

    /** pandas has no map type, and writes one as a struct of all keys, as a list of pairs or as JSON text. */
    private static String map(String name, String storedType) {
        if (storedType.startsWith("MAP") || storedType.equals("\"NULL\"")) {
            return name;
        }
        if (storedType.endsWith("[]")) {
            String pair = storedType.startsWith("STRUCT")
                    ? "(pair.key, pair.value)"
                    : "(to_json(pair) ->> 0, to_json(pair) ->> 1)";
            return "map_from_entries(list_transform(%s, lambda pair: %s))".formatted(name, pair);
        }
        String parsed = name + "::json::map(varchar, varchar)";
        String everyKey = storedType.startsWith(STRUCT_OF_KEYS)
                ? "map(%s, map_values(%s))".formatted(storedType.substring(STRUCT_OF_KEYS.length()), parsed)
                : parsed;
        return "map_from_entries(list_filter(map_entries(%s), lambda entry: entry.value is not null))"
                .formatted(everyKey);
    }

    private static String unescaped(String value) {
        return ESCAPES.matcher(value)
                .replaceAll(escapes -> Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), UTF_8)));
    }
}
