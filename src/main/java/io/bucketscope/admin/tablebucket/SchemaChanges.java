package io.bucketscope.admin.tablebucket;

import io.bucketscope.admin.tablebucket.TableSchema.Column;
import io.bucketscope.admin.tablebucket.TableSchema.Partition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Lists the changes to one table's schema. A change is safe if the existing data stays readable. */
public record SchemaChanges(String table, TableSchema before, TableSchema after) {

    /** CloudFormation's description of the table resource lists IcebergMetadata as set at creation only. */
    public static final String CLOUDFORMATION_REPLACES =
            "CloudFormation replaces a table whose columns, partitions or sort order change, even where Iceberg could change it in place. "
                    + "To keep the data, leave the table as it is in the configuration and change it with a query engine: POST /v1/table-buckets/{tableBucket}/namespaces/{namespace}/tables/{table}/columns adds columns.";

    public List<Change> all() {
        List<Change> changes = new ArrayList<>();
        before.columns().forEach(column -> compare(column, changes));
        after.columns().stream()
                .filter(column -> before.column(column.name()).isEmpty())
                .map(this::added)
                .forEach(changes::add);
        if (isReordered(schema -> schema.columns().stream().map(Column::name).toList())) {
            changes.add(Change.safe(table, "Reorder the columns. Each keeps its field id."));
        }
        before.partitions().forEach(partition -> compare(partition).ifPresent(changes::add));
        after.partitions().stream()
                .filter(partition -> before.partitionOn(partition.column()).isEmpty())
                .map(partition -> Change.safe(
                        table, "Partition new data by %s of '%s'.".formatted(partition.function(), partition.column())))
                .forEach(changes::add);
        if (isReordered(
                schema -> schema.partitions().stream().map(Partition::column).toList())) {
            changes.add(Change.safe(table, "Reorder the partition fields for new data."));
        }
        if (!before.sortOrder().equals(after.sortOrder())) {
            changes.add(Change.safe(table, "Change the sort order of new data."));
        }
        return changes;
    }

    private void compare(Column old, List<Change> changes) {
        Column now = after.column(old.name()).orElse(null);
        if (now == null) {
            changes.add(Change.destructive(table, "Remove the column '%s'.".formatted(old.name())));
            return;
        }
        if (!now.type().equals(old.type())) {
            changes.add(Change.destructive(
                    table,
                    "Change the column '%s' from %s to %s."
                            .formatted(old.name(), old.type().name(), now.type().name())));
        }
        if (now.required() && !old.required()) {
            changes.add(Change.destructive(
                    table, "Make the column '%s' required, though existing rows may lack it.".formatted(old.name())));
        } else if (old.required() && !now.required()) {
            changes.add(Change.safe(table, "Make the column '%s' optional.".formatted(old.name())));
        }
    }

    private Change added(Column column) {
        return column.required()
                ? Change.destructive(
                        table,
                        "Add the required column '%s', which existing rows lack. An optional one is safe."
                                .formatted(column.name()))
                : Change.safe(table, "Add the column '%s'.".formatted(column.name()));
    }

    private Optional<Change> compare(Partition old) {
        Partition now = after.partitionOn(old.column()).orElse(null);
        if (now == null) {
            return Optional.of(Change.destructive(table, "Stop partitioning by '%s'.".formatted(old.column())));
        }
        return now.function().equals(old.function())
                ? Optional.empty()
                : Optional.of(Change.destructive(
                        table,
                        "Partition '%s' by %s instead of %s.".formatted(old.column(), now.function(), old.function())));
    }

    /** Whether the names that both schemas have stand in another order. */
    private boolean isReordered(Function<TableSchema, List<String>> names) {
        List<String> old = names.apply(before);
        List<String> now = names.apply(after);
        return !old.stream()
                .filter(now::contains)
                .toList()
                .equals(now.stream().filter(old::contains).toList());
    }
}
