package io.bucketscope.question;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jooq.Field;
import org.jooq.Select;

public record Column(@Schema(example = "objects") String name, ColumnType type) {

    /** The selected fields, each typed by the row record's component of the same name. */
    static List<Column> of(Select<?> select, Class<? extends Record> rowType) {
        Map<String, Class<?>> types = Arrays.stream(rowType.getRecordComponents())
                .collect(toMap(RecordComponent::getName, RecordComponent::getType));
        return select.getSelect().stream()
                .map(Field::getName)
                .map(name -> new Column(name, ColumnType.of(requireNonNull(types.get(name), name))))
                .toList();
    }
}
