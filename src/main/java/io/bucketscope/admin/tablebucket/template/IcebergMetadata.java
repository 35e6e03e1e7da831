package io.bucketscope.admin.tablebucket.template;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.admin.tablebucket.IcebergType;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.admin.tablebucket.TableSchema.Column;
import io.bucketscope.admin.tablebucket.TableSchema.Partition;
import io.bucketscope.admin.tablebucket.TableSchema.SortKey;
import io.bucketscope.admin.tablebucket.Transform;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's schema as CloudFormation spells it. */
record IcebergMetadata(
        FieldList icebergSchema,
        @Nullable PartitionSpec icebergPartitionSpec,
        @Nullable SortOrder icebergSortOrder) {

    /** Iceberg keeps 0 for a table that is not sorted. */
    private static final int FIRST_SORT_ORDER = 1;

    private static final String DESCENDING = "desc";
    private static final String NULLS_FIRST = "nulls-first";

    record FieldList(List<SchemaField> schemaFieldList) {}

    record SchemaField(int id, String name, String type, boolean required) {}

    record PartitionSpec(List<PartitionField> fields) {}

    record PartitionField(int fieldId, int sourceId, String name, String transform) {}

    record SortOrder(int orderId, List<SortField> fields) {}

    record SortField(int sourceId, String transform, String direction, String nullOrder) {}

    static IcebergMetadata of(TableSchema schema) {
        Map<String, Integer> ids = schema.fieldIds();
        List<SchemaField> columns = schema.columns().stream()
                .map(column -> new SchemaField(
                        column.id(), column.name(), column.type().name(), column.required()))
                .toList();
        List<PartitionField> partitions = schema.partitions().stream()
                .map(partition -> new PartitionField(
                        partition.id(),
                        requireNonNull(ids.get(partition.column())),
                        nameOf(partition, ids.keySet()),
                        partition.function()))
                .toList();
        List<SortField> sorted = schema.sortOrder().stream()
                .map(key -> new SortField(
                        requireNonNull(ids.get(key.column())),
                        Transform.IDENTITY.label(),
                        key.descending() ? DESCENDING : "asc",
                        key.nullsFirst() ? NULLS_FIRST : "nulls-last"))
                .toList();
        return new IcebergMetadata(
                new FieldList(columns),
                partitions.isEmpty() ? null : new PartitionSpec(partitions),
                sorted.isEmpty() ? null : new SortOrder(FIRST_SORT_ORDER, sorted));
    }

    TableSchema toSchema() {
        List<Column> columns = icebergSchema.schemaFieldList().stream()
                .map(field -> new Column(field.id(), field.name(), IcebergType.parse(field.type()), field.required()))
                .toList();
        Map<Integer, String> names = columns.stream().collect(toMap(Column::id, Column::name));
        return new TableSchema(
                columns,
                Stream.ofNullable(icebergPartitionSpec)
                        .flatMap(spec -> spec.fields().stream())
                        .map(field -> Partition.of(
                                field.fieldId(), requireNonNull(names.get(field.sourceId())), field.transform()))
                        .toList(),
                Stream.ofNullable(icebergSortOrder)
                        .flatMap(order -> order.fields().stream())
                        .map(field -> new SortKey(
                                requireNonNull(names.get(field.sourceId())),
                                field.direction().equals(DESCENDING),
                                field.nullOrder().equals(NULLS_FIRST)))
                        .toList());
    }

    /** Iceberg lets only an identity partition share a column's name. */
    private static String nameOf(Partition partition, Set<String> columns) {
        if (partition.transform() == Transform.IDENTITY) {
            return partition.column();
        }
        return Stream.iterate(partition.column() + "_" + partition.transform().label(), name -> name + "_")
                .dropWhile(columns::contains)
                .findFirst()
                .orElseThrow();
    }
}
