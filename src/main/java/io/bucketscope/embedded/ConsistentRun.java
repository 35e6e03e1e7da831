package io.bucketscope.embedded;

import io.bucketscope.engine.Column;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.Submission;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a result only if the files stood still from the statement's planning to its end. If they did not, free SQL
 * starts again here. A question fails with {@code table-changing}, because its SQL rests on what the old files held and
 * must be planned again.
 */
final class ConsistentRun implements Run {

    private static final int MOST_ATTEMPTS = 5;

    private final FileDatabases databases;
    private final Submission submission;
    private final Function<Database, Run> runIn;

    private volatile Database database;
    private volatile @Nullable Run attempt;
    private volatile boolean interrupted;

    ConsistentRun(FileDatabases databases, Submission submission, Function<Database, Run> runIn) {
        this.databases = databases;
        this.submission = submission;
        this.runIn = runIn;
        this.database = submission.database();
    }

    @Override
    public List<Column> into(Path file) {
        for (int attempts = 1; ; attempts++) {
            List<Column> columns = isCurrent() ? unlessChanged(file) : null;
            if (columns != null) {
                return columns;
            }
            if (submission.kind() != Submission.Kind.FREE_SQL || attempts == MOST_ATTEMPTS || interrupted) {
                throw FileSet.changing();
            }
            database = databases.latestOf(database).orElseThrow().files().reopenFor(submission.sql());
        }
    }

    private @Nullable List<Column> unlessChanged(Path file) {
        Run run = runIn.apply(database);
        attempt = run;
        try {
            List<Column> columns = run.into(file);
            return isCurrent() ? columns : null;
        } catch (EmbeddedFailure failure) {
            if (isCurrent()) {
                throw failure;
            }
            return null;
        } finally {
            attempt = null;
        }
    }

    @Override
    public boolean isCurrent() {
        return databases.isCurrent(database);
    }

    @Override
    public boolean isWaiting() {
        Run run = attempt;
        return run == null || run.isWaiting();
    }

    @Override
    public void interrupt() {
        interrupted = true;
        Run run = attempt;
        if (run != null) {
            run.interrupt();
        }
    }
}
