package io.bucketscope.embedded;

import io.bucketscope.engine.Column;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** For the SQL that the service wrote itself. */
final class InProcessRun implements Run {

    private static final Logger log = LoggerFactory.getLogger(InProcessRun.class);

    private final DuckDb duckDb;
    private final String sql;
    private volatile @Nullable Statement running;

    InProcessRun(DuckDb duckDb, String sql) {
        this.duckDb = duckDb;
        this.sql = sql;
    }

    @Override
    public List<Column> into(Path file) {
        try (Connection connection = duckDb.connect();
                Statement statement = connection.createStatement()) {
            running = statement;
            statement.execute(Run.copy(sql, DuckDb.literal(file.toString())));
            return List.of();
        } catch (SQLException failure) {
            throw new EmbeddedFailure(failure);
        }
    }

    @Override
    public void interrupt() {
        Statement statement = running;
        try {
            if (statement != null) {
                statement.cancel();
            }
        } catch (SQLException ended) {
            log.debug("The statement had already ended", ended);
        }
    }
}
