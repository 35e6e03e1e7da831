package io.bucketscope.catalog;

/** A column as AWS defines it. Without an essential one a table cannot be understood at all. */
public record TableColumn(String name, Type type, boolean essential) {

    public enum Type {
        TEXT("varchar"),
        LONG("bigint"),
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

    static TableColumn essential(String name, Type type) {
        return new TableColumn(name, type, true);
    }

    static TableColumn optional(String name, Type type) {
        return new TableColumn(name, type, false);
    }
}
