package io.bucketscope.embedded;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.engine.Job;
import io.bucketscope.engine.Result;
import io.bucketscope.engine.Statistics;
import io.bucketscope.engine.Submission;
import io.bucketscope.problem.ProblemType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a statement into a file in Athena's format, so that one pager and one exporter serve both engines. */
final class EmbeddedJob implements Job {

    private static final Logger log = LoggerFactory.getLogger(EmbeddedJob.class);

    private final Submission submission;
    private final DuckDb duckDb;
    private final EmbeddedSettings settings;
    private final Clock clock;
    private final Instant submittedAt;
    private final CompletableFuture<Result> result = new CompletableFuture<>();

    private volatile @Nullable Running running;
    private volatile @Nullable Instant endedAt;

    private record Running(Instant since, Statement statement, Path file) {}

    EmbeddedJob(Submission submission, DuckDb duckDb, EmbeddedSettings settings, Clock clock) {
        this.submission = submission;
        this.duckDb = duckDb;
        this.settings = settings;
        this.clock = clock;
        this.submittedAt = clock.instant();
    }

    /** Blocks until the statement has ended. */
    void run() {
        if (result.isDone()) {
            return;
        }
        Path file = duckDb.workDirectory().resolve(UUID.randomUUID() + ".csv");
        try (Connection connection = duckDb.connect();
                Statement statement = connection.createStatement()) {
            running = new Running(clock.instant(), statement, file);
            statement.execute("copy (%s) to %s (format csv, header, force_quote *)"
                    .formatted(submission.sql(), DuckDb.literal(file.toString())));
            Instant now = clock.instant();
            endedAt = now;
            refuseIfTooLarge(file);
            result.complete(new SpooledResult(file, now, file.toFile().length()));
        } catch (SQLException failure) {
            endedAt = clock.instant();
            if (!result.isDone()) {
                throw new EmbeddedFailure(failure);
            }
        } finally {
            if (!result.isDone() || result.isCompletedExceptionally()) {
                SpooledResult.delete(file);
            }
        }
    }

    /** Called again and again while the statement runs, since DuckDB misses an interrupt that comes before it starts. */
    void enforceLimits() {
        Running now = running;
        if (now == null) {
            return;
        }
        refuseIfTooLarge(now.file());
        if (clock.instant().isAfter(now.since().plus(settings.queryTimeout()))) {
            result.completeExceptionally(ProblemType.QUERY_TIMEOUT
                    .because("The query ran for more than "
                            + settings.queryTimeout().toSeconds() + " seconds.")
                    .withFix("Narrow the question, or raise bucketscope.embedded.query-timeout."));
        }
        if (result.isCompletedExceptionally()) {
            try {
                now.statement().cancel();
            } catch (SQLException ended) {
                log.debug("The statement had already ended", ended);
            }
        }
    }

    private void refuseIfTooLarge(Path file) {
        if (file.toFile().length() > settings.maxResultSize().toBytes()) {
            result.completeExceptionally(ProblemType.RESULT_TOO_LARGE
                    .because("The result is larger than "
                            + settings.maxResultSize().toBytes() + " bytes.")
                    .withFix("Ask for one prefix at a time, or raise bucketscope.embedded.max-result-size."));
        }
    }

    @Override
    public boolean isRunning() {
        return running != null;
    }

    @Override
    public Statistics statistics() {
        Running started = running;
        if (started == null) {
            return Statistics.NONE;
        }
        return Statistics.unbilled(
                Duration.between(submittedAt, started.since()).toMillis(),
                Duration.between(started.since(), Objects.requireNonNullElseGet(endedAt, clock::instant))
                        .toMillis());
    }

    @Override
    public CompletableFuture<?> acknowledged() {
        return completedFuture(null);
    }

    @Override
    public CompletableFuture<Result> result() {
        return result;
    }

    @Override
    public CompletableFuture<?> cancel() {
        result.completeExceptionally(Job.cancelled());
        return completedFuture(null);
    }
}
