package io.bucketscope.backend.embedded;

import static java.util.stream.Collectors.joining;

import io.bucketscope.core.engine.Database;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Puts rows that the service holds in Java into tables of the embedded engine. */
@Component
public final class TableLoader {

    private final DuckDb duckDb;

    TableLoader(DuckDb duckDb) {
        this.duckDb = duckDb;
    }

    /**
     * Blocks.
     *
     * @param columns the name and DuckDB type of each
     * @param rows each a list of texts, longs, booleans, instants and maps; a list within it is a struct
     */
    public void load(
            Database database,
            String table,
            Map<String, String> columns,
            Stream<? extends List<? extends @Nullable Object>> rows) {
        create(database, table, columns);
        append(database, table, rows);
    }

    /** One at a time, because two that create the same schema would conflict. */
    public synchronized void create(Database database, String table, Map<String, String> columns) {
        duckDb.run("create schema if not exists " + DuckDb.name(database.namespace()));
        duckDb.run(columns.entrySet().stream()
                .map(column -> DuckDb.name(column.getKey()) + " " + column.getValue())
                .collect(joining(
                        ", ", "create or replace table " + DuckDb.name(database.namespace(), table) + " (", ")")));
    }

    public void drop(Database database, String table) {
        duckDb.run("drop table if exists " + DuckDb.name(database.namespace(), table));
    }

    public void append(Database database, String table, Stream<? extends List<? extends @Nullable Object>> rows) {
        try (DuckDBConnection connection = duckDb.connect();
                DuckDBAppender appender = connection.createAppender(database.namespace(), table)) {
            for (Iterator<? extends List<?>> rest = rows.iterator(); rest.hasNext(); ) {
                appender.beginRow();
                appendAll(appender, rest.next());
                appender.endRow();
            }
        } catch (SQLException failure) {
            throw new EmbeddedFailure(failure);
        }
    }

    private static void appendAll(DuckDBAppender appender, List<?> values) throws SQLException {
        for (Object value : values) {
            if (value == null) {
                appender.appendNull();
            } else if (value instanceof String text) {
                appender.append(text);
            } else if (value instanceof Long number) {
                appender.append(number);
            } else if (value instanceof BigDecimal decimal) {
                appender.append(decimal);
            } else if (value instanceof Boolean flag) {
                appender.append(flag);
            } else if (value instanceof Instant time) {
                appender.appendEpochMicros(ChronoUnit.MICROS.between(Instant.EPOCH, time));
            } else if (value instanceof Map<?, ?> map) {
                appender.append(map);
            } else {
                appendAll(appender.beginStruct(), (List<?>) value);
                appender.endStruct();
            }
        }
    }
}
