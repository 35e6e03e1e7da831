package io.bucketscope.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.bucketscope.catalog.TableColumn;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.embedded.EmbeddedFailure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parquet files from any writer, presented as one table with AWS's columns and types. */
final class ParquetTable {

    /** Starts the type of a map that was written as a struct. A list of the struct's keys follows. */
    private static final String STRUCT_OF_KEYS = "KEYS ";

    private final DuckDb duckDb;
    private final TableDirectory directory;
    private final List<TableColumn> columns;
    /** Files are grouped by their columns' names and types, and each group is converted in its own way. */
    private final Map<Map<String, String>, List<Path>> filesBySchema = new LinkedHashMap<>();

    /** Reads every file's footer, and throws {@link UnreadableTable} for the first that will not do. */
    ParquetTable(DuckDb duckDb, TableDirectory directory, List<TableColumn> columns) {
        this.duckDb = duckDb;
        this.directory = directory;
        this.columns = columns;
        for (Path file : directory.paths()) {
            Map<String, String> schema = new HashMap<>();
            read(file, "describe from " + scan(List.of(file)))
                    .forEach(column -> schema.put(
                            requireNonNull(column.get(0)).toLowerCase(Locale.ROOT), requireNonNull(column.get(1))));
            columns.stream()
                    .filter(column -> column.essential() && !schema.containsKey(column.name()))
                    .findFirst()
                    .ifPresent(column -> {
                        throw unreadable(file, "It has no column '" + column.name() + "'.");
                    });
            columns.stream()
                    .filter(column -> column.type() == TableColumn.Type.MAP
                            && schema.getOrDefault(column.name(), "").matches("(?s)STRUCT.*\\)"))
                    .forEach(column -> schema.put(column.name(), STRUCT_OF_KEYS + keysOf(file, column.name())));
            filesBySchema.computeIfAbsent(schema, unused -> new ArrayList<>()).add(file);
        }
    }

    String sql() {
        return filesBySchema.entrySet().stream()
                .map(group -> converted(group.getKey(), group.getValue()))
                .collect(joining(" union all "));
    }

    /** The columns that at least one file lacks. */
    List<String> missingColumns() {
        return columns.stream()
                .map(TableColumn::name)
                .filter(name -> filesBySchema.keySet().stream().anyMatch(schema -> !schema.containsKey(name)))
                .toList();
    }

    /** Reads every value of every file, to name the one behind a failure that DuckDB reported without a name. */
    void verify() {
        filesBySchema.forEach((schema, files) -> files.forEach(
                file -> read(file, "select max(hash(columns(*))) from (" + converted(schema, List.of(file)) + ")")));
    }

    private String converted(Map<String, String> schema, List<Path> files) {
        return columns.stream()
                .map(column -> "cast(%s as %s) as %s"
                        .formatted(
                                value(column, schema.get(column.name())),
                                column.type().embeddedType(),
                                DuckDb.name(column.name())))
                .collect(joining(", ", "select ", " from " + scan(files)));
    }

    private static String value(TableColumn column, @Nullable String storedType) {
        if (storedType == null) {
            return "null";
        }
        String name = DuckDb.name(column.name());
        return switch (column.type()) {
            case MAP -> map(name, storedType);
            case TIMESTAMP -> storedType.equals("VARCHAR") ? name + "::timestamptz" : name;
            case TEXT, LONG, BYTES, BOOLEAN, ANNOTATION -> name;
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

    /** From the file itself, because DuckDB renames members that differ only in case, as the tags env and Env do. */
    private String keysOf(Path file, String column) {
        List<List<@Nullable String>> elements =
                read(file, "select name, coalesce(num_children, 0) from parquet_schema(" + DuckDb.glob(file) + ")");
        List<List<@Nullable String>> fromStruct = elements.stream()
                .dropWhile(element -> !column.equalsIgnoreCase(element.get(0)) || "0".equals(element.get(1)))
                .toList();
        return fromStruct.stream()
                .skip(1)
                .limit(Long.parseLong(requireNonNull(fromStruct.get(0).get(1))))
                .map(member -> DuckDb.literal(requireNonNull(member.get(0))))
                .collect(joining(", ", "[", "]"));
    }

    private static String scan(List<Path> files) {
        return files.stream()
                .map(DuckDb::glob)
                .collect(joining(", ", "read_parquet([", "], hive_types_autocast = false)"));
    }

    private List<List<@Nullable String>> read(Path file, String sql) {
        try {
            return duckDb.run(sql);
        } catch (EmbeddedFailure failure) {
            throw unreadable(file, failure.reason());
        }
    }

    private UnreadableTable unreadable(Path file, String reason) {
        return new UnreadableTable(directory.withoutRoot("The file %s cannot be read. %s".formatted(file, reason)));
    }
}
