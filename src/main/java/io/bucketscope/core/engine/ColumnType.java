package io.bucketscope.core.engine;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.springframework.util.ClassUtils;

public enum ColumnType {
    STRING,
    LONG,
    DOUBLE,
    BOOLEAN,
    TIMESTAMP,
    DATE,
    MAP,
    ARRAY,
    /** Any JSON value, from free SQL. */
    JSON;

    private static final Map<Class<?>, ColumnType> OF_JAVA = Map.of(
            Long.class,
            LONG,
            Integer.class,
            LONG,
            Double.class,
            DOUBLE,
            Boolean.class,
            BOOLEAN,
            Instant.class,
            TIMESTAMP,
            LocalDate.class,
            DATE,
            Map.class,
            MAP,
            List.class,
            ARRAY);

    public static ColumnType of(Class<?> type) {
        return OF_JAVA.getOrDefault(ClassUtils.resolvePrimitiveIfNecessary(type), STRING);
    }

    /** For a type's name in either engine. What has no better form stays the text that the engine printed. */
    public static ColumnType ofSql(String type) {
        String name = type.toLowerCase(Locale.ROOT);
        if (name.matches("u?(tinyint|smallint|integer|int|bigint|hugeint)")) {
            return LONG;
        }
        return switch (name.replaceFirst("[ (_].*", "")) {
            case "double", "float", "real", "decimal" -> DOUBLE;
            case "boolean" -> BOOLEAN;
            case "timestamp" -> TIMESTAMP;
            case "date" -> DATE;
            case "json" -> JSON;
            default -> STRING;
        };
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
