package io.bucketscope.embedded;

import io.bucketscope.engine.Database;
import io.bucketscope.engine.Engine;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.FairQueue;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Submission;
import io.bucketscope.engine.Threads;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

@Component
final class EmbeddedEngine implements Engine {

    private static final Duration WATCH_INTERVAL = Duration.ofMillis(100);

    private final DuckDb duckDb;
    private final EmbeddedSettings settings;
    private final List<Diagnosis> diagnoses;
    private final Clock clock;
    private final FairQueue queue;
    private final ScheduledExecutorService watchdog = Threads.timer("embedded-watchdog");

    EmbeddedEngine(DuckDb duckDb, EmbeddedSettings settings, List<Diagnosis> diagnoses, Clock clock) {
        this.duckDb = duckDb;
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
        EmbeddedJob job = new EmbeddedJob(submission, duckDb, settings, clock);
        queue.enter(submission.caller(), job.result(), () -> {
            long interval = WATCH_INTERVAL.toMillis();
            ScheduledFuture<?> watch =
                    watchdog.scheduleWithFixedDelay(job::enforceLimits, interval, interval, TimeUnit.MILLISECONDS);
            try {
                job.run();
            } catch (EmbeddedFailure failure) {
                job.result().completeExceptionally(explain(failure, submission.database()));
            } catch (RuntimeException | LinkageError failure) {
                job.result().completeExceptionally(failure);
            } finally {
                watch.cancel(false);
            }
        });
        return job;
    }

    private Problem explain(EmbeddedFailure failure, Database database) {
        if (failure.reason().startsWith("Out of Memory")) {
            return ProblemType.QUERY_TOO_LARGE
                    .because("The query needs more memory than the embedded engine may use.")
                    .withFix("Narrow the question, or raise bucketscope.embedded.memory-limit.");
        }
        return diagnoses.stream()
                .flatMap(diagnosis -> diagnosis.explainFailureIn(database).stream())
                .findFirst()
                .orElseGet(() -> ProblemType.QUERY_FAILED.because("The embedded engine failed: " + failure.reason()));
    }
}
