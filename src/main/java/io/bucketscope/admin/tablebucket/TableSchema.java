package io.bucketscope.admin.tablebucket;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The shape of an Iceberg table. Data files know a column by its id, and not by its name or place. */
public record TableSchema(List<Column> columns, List<Partition> partitions, List<SortKey> sortOrder) {

    static final int FIRST_PARTITION_ID = 1000;

    public record Column(int id, String name, IcebergType type, boolean required) {}

    /** @param argument the number of buckets, or the width to truncate to */
    public record Partition(
            int id,
            String column,
            Transform transform,
            @Nullable Integer argument) {

        /** @param function as {@link #function} gives it */
        public static Partition of(int id, String column, String function) {
            String[] parts = function.split("[\\[\\]]", -1);
            return new Partition(
                    id,
                    column,
                    Transform.valueOf(parts[0].toUpperCase(Locale.ROOT)),
                    parts.length == 1 ? null : Integer.valueOf(parts[1]));
        }

        /** As Iceberg writes it. */
        public String function() {
            return argument == null ? transform.label() : transform.label() + "[" + argument + "]";
        }
    }

    public record SortKey(String column, boolean descending, boolean nullsFirst) {}

    /** By each column's name, in the table's order. */
    public Map<String, Integer> fieldIds() {
        return columns.stream().collect(toMap(Column::name, Column::id, (first, second) -> first, LinkedHashMap::new));
    }

    public Optional<Column> column(String name) {
        return columns.stream().filter(column -> column.name().equals(name)).findFirst();
    }

    public Optional<Partition> partitionOn(String column) {
        return partitions.stream()
                .filter(partition -> partition.column().equals(column))
                .findFirst();
    }

    /** Columns and partitions that the earlier schema has keep their ids. New ones get higher ids, so that they inherit no data. */
    public TableSchema keepingIdsOf(TableSchema earlier) {
        Iterator<Integer> columnIds = idsAbove(earlier.columns.stream().mapToInt(Column::id), 1);
        List<Column> keptColumns = new ArrayList<>();
        for (Column column : columns) {
            int id = earlier.column(column.name()).map(Column::id).orElseGet(columnIds::next);
            keptColumns.add(new Column(id, column.name(), column.type(), column.required()));
        }
        Iterator<Integer> partitionIds =
                idsAbove(earlier.partitions.stream().mapToInt(Partition::id), FIRST_PARTITION_ID);
        List<Partition> keptPartitions = new ArrayList<>();
        for (Partition partition : partitions) {
            int id = earlier.partitionOn(partition.column())
                    .filter(old -> old.function().equals(partition.function()))
                    .map(Partition::id)
                    .orElseGet(partitionIds::next);
            keptPartitions.add(new Partition(id, partition.column(), partition.transform(), partition.argument()));
        }
        return new TableSchema(keptColumns, keptPartitions, sortOrder);
    }

    private static Iterator<Integer> idsAbove(IntStream taken, int first) {
        return IntStream.iterate(taken.max().orElse(first - 1) + 1, id -> id + 1)
                .iterator();
    }
}
