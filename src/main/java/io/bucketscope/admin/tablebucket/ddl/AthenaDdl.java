package io.bucketscope.admin.tablebucket.ddl;

import static java.util.stream.Collectors.joining;

import io.bucketscope.admin.tablebucket.IcebergType;
import io.bucketscope.admin.tablebucket.Names;
import io.bucketscope.admin.tablebucket.SchemaReader;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.admin.tablebucket.TableSchema.Partition;
import io.bucketscope.admin.tablebucket.Value;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/**
 * Writes the statements for one namespace. They name no catalog, which Athena's DDL cannot parse, and no location, which S3
 * Tables chooses.
 */
record AthenaDdl(String namespace) {

    private static final Map<String, String> ICEBERG_NAMES =
            Map.of("bigint", "long", "integer", "int", "varchar", "string");
    private static final SchemaReader SCHEMA = new SchemaReader(Names.ATHENA_COLUMN, Format.of(AthenaDdl::type));

    record Creation(String table, String sql) {}

    Creation createTable(Value body) {
        String table = body.only("name", "columns", "partitions", "sortBy")
                .get("name")
                .required()
                .as(Names.TableName.FORMAT)
                .orElse("");
        if (body.get("sortBy").isPresent()) {
            body.get("sortBy").fault("cannot be declared in Athena's DDL. A template can declare it");
        }
        TableSchema schema = read(body);
        String partitioning = schema.partitions().isEmpty()
                ? ""
                : schema.partitions().stream()
                        .map(AthenaDdl::partition)
                        .collect(joining(", ", "PARTITIONED BY (", ")\n"));
        return new Creation(
                table,
                "CREATE TABLE %s %s\n%sTBLPROPERTIES ('table_type' = 'ICEBERG')"
                        .formatted(qualified(table), columns(schema), partitioning));
    }

    String addColumns(String table, Value body) {
        return "ALTER TABLE %s ADD COLUMNS %s".formatted(qualified(table), columns(read(body.only("columns"))));
    }

    private static TableSchema read(Value body) {
        SchemaReader.columnsOf(body).stream()
                .map(column -> column.get("required"))
                .filter(required -> required.as(Format.FLAG).orElse(false))
                .forEach(required -> required.fault(
                        "cannot be true, since Athena's DDL has no NOT NULL. A template can declare it"));
        return SCHEMA.read(body);
    }

    /** Accepts both Iceberg's and Athena's names of types. */
    private static IcebergType type(String text) {
        IcebergType type = IcebergType.parse(ICEBERG_NAMES.getOrDefault(text.toLowerCase(Locale.ROOT), text));
        return switch (type.kind()) {
            case TIMESTAMPTZ -> throw notInAthena("timestamp, which Athena reads as UTC");
            case TIME, UUID -> throw notInAthena("string");
            case FIXED -> throw notInAthena("binary");
            case BOOLEAN, INT, LONG, FLOAT, DOUBLE, DECIMAL, DATE, TIMESTAMP, STRING, BINARY -> type;
        };
    }

    private static BadValue notInAthena(String substitute) {
        return new BadValue("Athena's DDL cannot create. Use " + substitute + ", or a template");
    }

    private static String columns(TableSchema schema) {
        return schema.columns().stream()
                .map(column -> quote(column.name()) + " "
                        + (column.type().kind() == IcebergType.Kind.LONG
                                ? "bigint"
                                : column.type().name()))
                .collect(joining(",\n  ", "(\n  ", "\n)"));
    }

    private static String partition(Partition partition) {
        String column = quote(partition.column());
        return switch (partition.transform()) {
            case IDENTITY -> column;
            case BUCKET, TRUNCATE -> partition.transform().label() + "(" + partition.argument() + ", " + column + ")";
            case YEAR, MONTH, DAY, HOUR -> partition.transform().label() + "(" + column + ")";
        };
    }

    private String qualified(String table) {
        return quote(namespace) + "." + quote(table);
    }

    /** DDL is Hive's dialect, which quotes reserved words with backticks. No valid name holds one. */
    private static String quote(String name) {
        return "`" + name + "`";
    }
}
