package io.bucketscope.question;

import io.bucketscope.engine.Database;
import io.bucketscope.sql.Sql;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Select;

/** A question made ready for an engine. */
public record Query(Database database, String sql, List<Column> columns, Limit limit, List<Warning> warnings) {

    /** @param select with the limit applied */
    public static Query of(Database database, Select<?> select, Class<? extends Record> rowType, Limit limit) {
        return new Query(
                database,
                Sql.render(database.engine().dialect(), select),
                Column.of(select, rowType),
                limit,
                List.of());
    }

    public Query withWarnings(List<Warning> more) {
        return new Query(
                database,
                sql,
                columns,
                limit,
                Stream.concat(warnings.stream(), more.stream()).distinct().toList());
    }
}
