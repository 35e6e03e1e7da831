package io.bucketscope.question;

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
    /** An object whose keys and values are text. */
    MAP,
    ARRAY;

    static ColumnType of(Class<?> type) {
        Class<?> boxed = ClassUtils.resolvePrimitiveIfNecessary(type);
        return Map.of(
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
                        ARRAY)
                .getOrDefault(boxed, STRING);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
