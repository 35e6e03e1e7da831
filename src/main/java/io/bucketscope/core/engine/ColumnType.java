package io.bucketscope.core.engine;

import static java.util.Map.entry;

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

    private static final Map<Class<?>, ColumnType> OF_JAVA = Map.ofEntries(
            entry(Long.class, LONG),
            entry(Integer.class, LONG),
            entry(Double.class, DOUBLE),
            entry(Boolean.class, BOOLEAN),
            entry(Instant.class, TIMESTAMP),
            entry(LocalDate.class, DATE),
            entry(Map.class, MAP),
            entry(List.class, ARRAY));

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
