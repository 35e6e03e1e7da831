package io.bucketscope.backend.embedded.files;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.core.catalog.TableColumn;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How a file holds a table's columns, and the SQL that turns them into AWS's types.
 *
 * @param types of the columns in the file, by their names in lower case
 * @param fromFolders the columns that it lacks, and that a folder named {@code column=value} supplies
 */
record FileLayout(Map<String, String> types, Set<String> fromFolders) {

    /** Starts the type of a map that was written as a struct. A list of the struct's keys follows. */
    static final String STRUCT_OF_KEYS = "KEYS ";

    /** DuckDB cannot cast this type directly to a plain timestamp. */
    private static final String ZONED_NANOSECONDS = "TIMESTAMPTZ_NS";

    private static final String PATH_COLUMN = "path of file";

    /** @param folders the file's directory, relative to the root */
    static FileLayout of(List<TableColumn> columns, Map<String, String> types, Path folders) {
        List<String> names = new ArrayList<>();
        folders.forEach(folder -> names.add(folder.toString().toLowerCase(Locale.ROOT)));
        return new FileLayout(
                types,
                columns.stream()
                        .map(TableColumn::name)
                        .filter(column -> !types.containsKey(column)
                                && names.stream().anyMatch(name -> name.startsWith(column + "=")))
                        .collect(toSet()));
    }

    /**
     * Reads binary as text, since some writers do not mark it as UTF-8. Hive partitioning is off, since DuckDB would let
     * a folder's name override a file's own column.
     */
    static String scan(List<Path> files) {
        return "read_parquet([%s], binary_as_string = true, hive_partitioning = false, filename = %s)"
                .formatted(files.stream().map(DuckDb::glob).collect(joining(", ")), DuckDb.literal(PATH_COLUMN));
    }

    boolean has(String column) {
        return types.containsKey(column) || fromFolders.contains(column);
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
        String stored = fromFolders.contains(column.name()) ? inFolder(column.name()) : DuckDb.name(column.name());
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

    /** SQL for the value in the innermost {@code column=value} folder, undoing Hive's escapes and spellings of null. */
    private static String inFolder(String column) {
        String separator = File.separator.replace("\\", "\\\\");
        String folder = "(?is).*%1$s%2$s=([^%1$s]*)%1$s".formatted(separator, column);
        return "url_decode(nullif(nullif(regexp_extract(%s, %s, 1), '__HIVE_DEFAULT_PARTITION__'), 'NULL'))"
                .formatted(DuckDb.name(PATH_COLUMN), DuckDb.literal(folder));
    }
}
