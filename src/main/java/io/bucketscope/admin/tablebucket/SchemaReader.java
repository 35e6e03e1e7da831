package io.bucketscope.admin.tablebucket;

import io.bucketscope.admin.tablebucket.TableSchema.Column;
import io.bucketscope.admin.tablebucket.TableSchema.Partition;
import io.bucketscope.admin.tablebucket.TableSchema.SortKey;
import io.bucketscope.base.parameter.Format;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a table's {@code columns}, {@code partitions} and {@code sortBy}. Templates and DDL allow different names and types. */
public record SchemaReader(Format<String> columnName, Format<IcebergType> type) {

    private static final int MOST_COLUMNS = 200;
    private static final Format<Transform> TRANSFORM = Format.oneOf(Transform.class);
    private static final Format<Boolean> DESCENDING =
            Format.oneOf("ASC", "DESC").map("DESC"::equals);
    private static final Format<Boolean> NULLS_FIRST =
            Format.oneOf("nulls-first", "nulls-last").map("nulls-first"::equals);

    public static List<Value> columnsOf(Value table) {
        return table.get("columns").required().entries(1, MOST_COLUMNS);
    }

    public TableSchema read(Value table) {
        Map<String, Column> columns = columns(table);
        List<Partition> partitions = new ArrayList<>();
        for (Value entry : onColumns(table, "partitions")) {
            partition(entry, TableSchema.FIRST_PARTITION_ID + partitions.size(), columns.get(entry.key()))
                    .ifPresent(partitions::add);
        }
        return new TableSchema(
                List.copyOf(columns.values()),
                partitions,
                onColumns(table, "sortBy").stream().map(SchemaReader::sortKey).toList());
    }

    private Map<String, Column> columns(Value table) {
        Map<String, Column> columns = new LinkedHashMap<>();
        Set<String> lowerCaseNames = new HashSet<>();
        for (Value entry : columnsOf(table)) {
            String name = entry.only("type", "required").checkedKey(columnName);
            if (!lowerCaseNames.add(name.toLowerCase(Locale.ROOT))) {
                entry.fault("differs from another column only in case");
            }
            boolean required = entry.get("required").as(Format.FLAG).orElse(false);
            entry.get("type")
                    .required()
                    .as(type)
                    .ifPresent(known -> columns.put(name, new Column(columns.size() + 1, name, known, required)));
        }
        return columns;
    }

    /** The entries of a mapping whose keys are columns. */
    private static List<Value> onColumns(Value table, String key) {
        List<Value> entries = table.get(key).entries(0, MOST_COLUMNS);
        Value columns = table.get("columns");
        entries.stream()
                .filter(entry -> !columns.has(entry.key()))
                .forEach(entry -> entry.fault("is not one of the table's columns"));
        return entries;
    }

    private static Optional<Partition> partition(Value entry, int id, @Nullable Column column) {
        Value given = entry.only("transform", "numBuckets", "width").get("transform");
        return given.required().as(TRANSFORM).map(transform -> {
            if (column != null && !transform.fits(column.type().kind())) {
                given.fault("is '%s', which does not fit a column of type %s"
                        .formatted(transform.label(), column.type().name()));
            }
            Optional<Integer> buckets = argument(entry.get("numBuckets"), Transform.BUCKET, transform);
            Optional<Integer> width = argument(entry.get("width"), Transform.TRUNCATE, transform);
            return new Partition(
                    id, entry.key(), transform, buckets.or(() -> width).orElse(null));
        });
    }

    private static Optional<Integer> argument(Value argument, Transform owner, Transform transform) {
        if (transform == owner) {
            return argument.required().asNumber(1, Integer.MAX_VALUE);
        }
        if (argument.isPresent()) {
            argument.fault("belongs only to the transform '" + owner.label() + "'");
        }
        return Optional.empty();
    }

    private static SortKey sortKey(Value entry) {
        entry.only("direction", "nullOrder");
        return new SortKey(
                entry.key(),
                entry.get("direction").required().as(DESCENDING).orElse(false),
                entry.get("nullOrder").required().as(NULLS_FIRST).orElse(false));
    }
}
