package io.bucketscope.backend.embedded.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.backend.embedded.EmbeddedFailure;
import io.bucketscope.backend.embedded.FileView;
import io.bucketscope.core.catalog.TableColumn;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parquet files from any writer, presented as one table with AWS's columns and types. */
final class ParquetTable {

    private final DuckDb duckDb;
    private final TableDirectory directory;
    private final List<TableColumn> columns;
    /** Without the files that have no rows, whose columns do not matter. */
    private final Map<FileLayout, List<Path>> filesByLayout = new LinkedHashMap<>();

    /** Rows from files that lack the same columns. */
    record Part(String sql, Set<String> missingColumns) {}

    /** Reads every file's footer, and throws {@link UnreadableTable} for the first that cannot be used. */
    ParquetTable(DuckDb duckDb, TableDirectory directory, List<TableColumn> columns) {
        this.duckDb = duckDb;
        this.directory = directory;
        this.columns = columns;
        for (Path file : directory.paths()) {
            Map<String, String> types = typesUnlessEmpty(file);
            if (!types.isEmpty()) {
                filesByLayout
                        .computeIfAbsent(layoutOf(file, types), unused -> new ArrayList<>())
                        .add(file);
            }
        }
    }

    String sql() {
        return filesByLayout.isEmpty()
                ? "select " + new FileLayout(Map.of(), Set.of()).selectList(columns) + " where false"
                : parts().stream().map(Part::sql).collect(joining(" union all "));
    }

    FileView view() {
        return new FileView(sql(), directory.paths());
    }

    List<Part> parts() {
        Map<Set<String>, List<String>> selects = new LinkedHashMap<>();
        filesByLayout.forEach(
                (layout, files) -> selects.computeIfAbsent(missingFrom(layout), unused -> new ArrayList<>())
                        .add(select(layout, files)));
        return selects.entrySet().stream()
                .map(part -> new Part(String.join(" union all ", part.getValue()), part.getKey()))
                .toList();
    }

    /** Runs a statement over its rows, and throws {@link UnreadableTable} if the files are to blame for a failure. */
    List<List<@Nullable String>> query(String sql) {
        try {
            return duckDb.scan(sql);
        } catch (EmbeddedFailure failure) {
            verify();
            throw new UnreadableTable(
                    directory.location() + " cannot be read. " + failure.reasonBelow(directory.root()));
        }
    }

    boolean hasRows(String sql) {
        return !query(sql).isEmpty();
    }

    /** Whether two rows agree in all of these columns. Hashes are compared first, because that is quick. */
    boolean hasDuplicates(String identity) {
        return hasRows("select 1 from (%s) having count(*) > count(distinct hash(%s))".formatted(sql(), identity))
                && hasRows("select 1 from (%s) group by %s having count(*) > 1 limit 1".formatted(sql(), identity));
    }

    /** Whether some file lacks one of these columns. */
    boolean lacksAnyOf(Set<String> names) {
        return filesByLayout.keySet().stream().anyMatch(layout -> !Collections.disjoint(missingFrom(layout), names));
    }

    /** Reads every value of every file, and throws {@link UnreadableTable} with the name of the first that fails. */
    void verify() {
        filesByLayout.forEach((layout, files) -> files.forEach(
                file -> read(file, "select max(hash(columns(*))) from (" + select(layout, List.of(file)) + ")")));
    }

    private String select(FileLayout layout, List<Path> files) {
        return "select " + layout.selectList(columns) + " from " + FileLayout.scan(files);
    }

    private Set<String> missingFrom(FileLayout layout) {
        return columns.stream()
                .map(TableColumn::name)
                .filter(name -> !layout.has(name))
                .collect(toSet());
    }

    private Map<String, String> typesUnlessEmpty(Path file) {
        String sql =
                "select column_name, column_type from (describe from %s), parquet_file_metadata(%s) where num_rows > 0";
        Map<String, String> types = new HashMap<>();
        for (List<@Nullable String> row :
                read(file, sql.formatted(FileLayout.scan(List.of(file)), DuckDb.glob(file)))) {
            types.put(requireNonNull(row.get(0)).toLowerCase(Locale.ROOT), requireNonNull(row.get(1)));
        }
        return types;
    }

    private FileLayout layoutOf(Path file, Map<String, String> types) {
        columns.stream()
                .filter(column -> column.type() == TableColumn.Type.MAP
                        && types.getOrDefault(column.name(), "").matches("(?s)STRUCT.*\\)"))
                .forEach(column -> types.put(column.name(), FileLayout.STRUCT_OF_KEYS + keysOf(file, column.name())));
        FileLayout layout =
                FileLayout.of(columns, types, directory.root().relativize(requireNonNull(file.getParent())));
        for (TableColumn column : columns) {
            if (column.essential() && !layout.has(column.name())) {
                throw unreadable(file, "It has no column '" + column.name() + "'.");
            }
        }
        return layout;
    }

    /** A struct's keys, read from the file's schema because DuckDB renames those that differ only in case (env, Env). */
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

    private List<List<@Nullable String>> read(Path file, String sql) {
        try {
            return duckDb.scan(sql);
        } catch (EmbeddedFailure failure) {
            throw unreadable(file, failure.reasonBelow(directory.root()));
        }
    }

    private UnreadableTable unreadable(Path file, String reason) {
        return new UnreadableTable(
                "The file %s cannot be read. %s".formatted(directory.root().relativize(file), reason));
    }
}
