package io.bucketscope.embedded;

import io.bucketscope.engine.Engine;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.FairQueue;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Submission;
import io.bucketscope.engine.Threads;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import java.nio.file.Path;
import java.time.Clock;
import java.util.UUID;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

@Component
final class EmbeddedEngine implements Engine {

    private static final long WATCH_INTERVAL_MILLIS = 100;

    private final DuckDb duckDb;
    private final Sandboxes sandboxes;
    private final EmbeddedSettings settings;
    private final ObjectProvider<Diagnosis> diagnoses;
    private final Clock clock;
    private final FairQueue queue;
    private final ScheduledExecutorService watchdog = Threads.timer("embedded-watchdog");

    EmbeddedEngine(
            DuckDb duckDb,
            Sandboxes sandboxes,
            EmbeddedSettings settings,
            ObjectProvider<Diagnosis> diagnoses,
            Clock clock) {
        this.duckDb = duckDb;
        this.sandboxes = sandboxes;
        this.settings = settings;
        this.diagnoses = diagnoses;
        this.clock = clock;
        this.queue = new FairQueue(
                settings.maxActiveQueries(),
                settings.maxQueuedQueries(),
                Threads.pool("embedded", settings.maxActiveQueries()));
    }

    @Override
    public EngineKind kind() {
        return EngineKind.EMBEDDED;
    }

    @Override
    public Job submit(Submission submission) {
        EmbeddedJob job = submission.kind() == Submission.Kind.FREE_SQL
                ? new EmbeddedJob(
                        new SandboxedRun(duckDb, sandboxes, settings, submission),
                        settings.sqlTimeout(),
                        settings.maxResultSize(),
                        clock)
                : new EmbeddedJob(
                        new InProcessRun(duckDb, submission.sql()),
                        settings.queryTimeout(),
                        settings.maxResultSize(),
                        clock);
        queue.enter(submission.caller(), job.result(), () -> {
            try {
                runWatched(job);
            } catch (EmbeddedFailure failure) {
                if (!job.result().isDone()) {
                    job.result().completeExceptionally(explain(failure, submission));
                }
            } catch (RuntimeException | LinkageError failure) {
                job.result().completeExceptionally(failure);
            }
        });
        return job;
    }

    private void runWatched(EmbeddedJob job) {
        Path file = duckDb.workDirectory().resolve(UUID.randomUUID() + ".csv");
        ScheduledFuture<?> watch = watchdog.scheduleWithFixedDelay(
                () -> job.enforceLimits(file), WATCH_INTERVAL_MILLIS, WATCH_INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        try {
            job.run(file);
        } finally {
            watch.cancel(false);
        }
    }

    private Problem explain(EmbeddedFailure failure, Submission submission) {
        if (failure.reason().startsWith("Out of Memory") || failure.reason().contains("bad_alloc")) {
            return ProblemType.QUERY_TOO_LARGE
                    .because("The query needs more memory than the embedded engine may use.")
                    .withFix("Narrow it, or raise the memory limit under bucketscope.embedded.");
        }
        if (submission.kind() == Submission.Kind.FREE_SQL) {
            return ProblemType.INVALID_SQL.because(failure.reason());
        }
        return diagnoses.stream()
                .flatMap(diagnosis -> diagnosis.explainFailureIn(submission.database()).stream())
                .findFirst()
                .orElseGet(() -> ProblemType.QUERY_FAILED.because("The embedded engine failed: " + failure.reason()));
    }
}
