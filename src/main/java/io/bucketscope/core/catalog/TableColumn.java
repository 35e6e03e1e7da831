package io.bucketscope.core.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A column as AWS defines it. Without an essential one a table cannot be understood at all. */
public record TableColumn(String name, Type type, boolean essential) {

    public enum Type {
        TEXT("varchar"),
        LONG("bigint"),
        BYTES("decimal(38, 0)"),
        BOOLEAN("boolean"),
        TIMESTAMP("timestamp"),
        MAP("map(varchar, varchar)"),
        ANNOTATION("struct(name varchar, sequence_number varchar, last_modified_date timestamp, size bigint,"
                + " e_tag varchar, replication_status varchar, checksum_algorithm varchar)");

        private final String embeddedType;

        Type(String embeddedType) {
            this.embeddedType = embeddedType;
        }

        public String embeddedType() {
            return embeddedType;
        }
    }

    public static Map<String, String> embeddedTypes(List<TableColumn> columns) {
        Map<String, String> types = new LinkedHashMap<>();
        columns.forEach(column -> types.put(column.name(), column.type().embeddedType()));
        return types;
    }

    public static TableColumn essential(String name, Type type) {
        return new TableColumn(name, type, true);
    }

    public static TableColumn optional(String name, Type type) {
        return new TableColumn(name, type, false);
    }
}
