package io.bucketscope.backend.embedded;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.Submission;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs SQL that the service wrote itself, in the shared database. */
final class InProcessRun implements Run {

    private static final Logger log = LoggerFactory.getLogger(InProcessRun.class);

    private final DuckDb duckDb;
    private final Submission submission;
    private volatile @Nullable Statement running;
    private volatile boolean interrupted;

    InProcessRun(DuckDb duckDb, Submission submission) {
        this.duckDb = duckDb;
        this.submission = submission;
    }

    @Override
    public List<Column> into(Path file) {
        return duckDb.memory().run(() -> execute(file), () -> interrupted);
    }

    private List<Column> execute(Path file) {
        try (Connection connection = duckDb.connect();
                Statement statement = connection.createStatement()) {
            running = statement;
            String copy = Run.copy(submission.sql(), DuckDb.literal(file.toString()));
            statement.execute(DuckDb.inCatalogOf(submission.database(), copy));
            return List.of();
        } catch (SQLException failure) {
            throw new EmbeddedFailure(failure);
        } finally {
            running = null;
        }
    }

    @Override
    public boolean isWaiting() {
        return running == null;
    }

    @Override
    public void interrupt() {
        interrupted = true;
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
