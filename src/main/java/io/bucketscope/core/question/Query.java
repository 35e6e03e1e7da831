package io.bucketscope.core.question;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import io.bucketscope.core.engine.Database;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.Select;
import org.jspecify.annotations.Nullable;

/**
 * A question made ready for an engine.
 *
 * @param columns none for free SQL, whose columns only its result knows
 * @param resolved the values of parameters that could not be known until now
 * @param provenance null for a statement on tables of the caller's own
 */
public record Query(
        Database database,
        String sql,
        List<Column> columns,
        Limit limit,
        List<Warning> warnings,
        Map<String, Object> resolved,
        @Nullable Provenance provenance)
        implements Queries {

    /** @param select with the limit applied; each field takes its type from the row's component of the same name */
    public static Query of(Database database, Select<?> select, Class<? extends Record> rowType, Limit limit) {
        Map<String, Class<?>> types = Arrays.stream(rowType.getRecordComponents())
                .collect(toMap(RecordComponent::getName, RecordComponent::getType));
        List<Column> columns = select.getSelect().stream()
                .map(Field::getName)
                .map(name -> new Column(name, ColumnType.of(requireNonNull(types.get(name), name))))
                .toList();
        return new Query(
                database, Sql.render(database.engine().dialect(), select), columns, limit, List.of(), Map.of(), null);
    }

    public static Query ofFreeSql(Database database, String sql, List<Warning> warnings) {
        return new Query(database, sql, List.of(), Limit.ALL, warnings, Map.of(), null);
    }

    public Query withWarnings(List<Warning> more) {
        return new Query(
                database,
                sql,
                columns,
                limit,
                Stream.concat(warnings.stream(), more.stream()).distinct().toList(),
                resolved,
                provenance);
    }

    public Query withResolved(Map<String, Object> more) {
        Map<String, Object> values = new TreeMap<>(resolved);
        values.putAll(more);
        return new Query(database, sql, columns, limit, warnings, values, provenance);
    }

    public Query withProvenance(@Nullable Provenance known) {
        return new Query(database, sql, columns, limit, warnings, resolved, known);
    }

    public Map<String, Object> resolve(Map<String, Object> parameters) {
        Map<String, Object> all = new LinkedHashMap<>(parameters);
        all.putAll(resolved);
        return all;
    }
}
