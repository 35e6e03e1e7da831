package io.bucketscope.backend.aws.athena;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.backend.aws.AwsProblems;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.Job;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.Statistics;
import io.bucketscope.core.engine.Submission;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.services.athena.model.QueryExecution;
import software.amazon.awssdk.services.athena.model.QueryExecutionState;
import software.amazon.awssdk.services.athena.model.QueryExecutionStatus;

/** Starts a query and follows it to its end. Each step schedules the next, so that no thread waits. */
final class AthenaJob implements Job {

    private static final Logger log = LoggerFactory.getLogger(AthenaJob.class);

    private static final Duration SHORTEST_PAUSE = Duration.ofMillis(25);
    /** Polls that a young query does without are left to those that may have finished. */
    private static final Duration SELDOM_DONE_BEFORE = Duration.ofMillis(500);

    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);
    /** A query is polled about this often over its life so far, which keeps the delay a small part of its time. */
    private static final int POLLS_A_LIFETIME = 60;

    private static final Duration PAUSE_AFTER_FAULT = Duration.ofSeconds(1);

    /** Few enough that credentials which stay bad are reported within a request's default wait. */
    private static final int MOST_STARTS_WITHOUT_CREDENTIALS = 12;

    private final Submission submission;
    private final AthenaRegion region;
    private final AthenaSettings settings;
    private final Clock clock;
    private final Instant submittedAt;
    private final CompletableFuture<Result> result = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> acknowledged = new CompletableFuture<>();
    private final CompletableFuture<String> reference = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> told = new CompletableFuture<>();
    private final CompletableFuture<Statistics> bill;
    private final AtomicBoolean begun = new AtomicBoolean();
    private final AtomicInteger cancellations = new AtomicInteger();
    private final AtomicInteger startsWithoutCredentials = new AtomicInteger();
    private final AtomicReference<Statistics> charged = new AtomicReference<>(Statistics.NONE);
    private volatile boolean cancelOnSight;
    private volatile Attempt attempt;
    private volatile @Nullable AthenaQuery current;

    AthenaJob(Submission submission, Attempt first, AthenaRegion region, AthenaSettings settings, Clock clock) {
        this.submission = submission;
        this.attempt = first;
        this.region = region;
        this.settings = settings;
        this.clock = clock;
        this.submittedAt = clock.instant();
        this.bill = result.handle((rows, failure) -> clock.instant())
                .thenCompose(endedAt -> leave(endedAt.plus(settings.queryTimeout())))
                .thenApply(left -> charged.get());
        bill.thenRun(() -> told.complete(null));
    }

    void follow(String id) {
        begun.set(true);
        AthenaQuery query = new AthenaQuery(attempt, id, submittedAt, unpaid -> {}, region);
        query.accepted().complete(new AthenaApi.Accepted(id, null));
        current = query;
        step(region.verifiedWorkgroup(), workgroup -> poll(workgroup, query));
    }

    void start() {
        if (begun.compareAndSet(false, true)) {
            attempt();
        }
    }

    private void attempt() {
        CompletableFuture<Workgroup> workgroup = isDdl() ? region.workgroupForDdl() : region.verifiedWorkgroup();
        workgroup.whenComplete((usable, failure) -> {
            if (failure == null) {
                step(workgroup, this::start);
            } else {
                startAgainOrFail(Problem.of(failure));
            }
        });
    }

    private void start(Workgroup workgroup) {
        Consumer<Statistics> account =
                submission.payer().admit().andThen(cost -> charged.accumulateAndGet(cost, Statistics::plus));
        AthenaQuery query = new AthenaQuery(attempt, attempt.token(workgroup.name()), submittedAt, account, region);
        current = query;
        // Checked after the line above, so that a cancellation either prevents the query or finds it to stop.
        if (result.isDone()) {
            query.accepted().cancel(false);
            return;
        }
        region.api().start(submission, workgroup.name(), query.token()).whenComplete((accepted, failure) -> {
            if (failure == null) {
                query.accepted().complete(accepted);
                reference.complete(accepted.id());
                poll(workgroup, query);
                return;
            }
            query.accepted().cancel(false);
            startAgainOrFail(AthenaFailures.ofStart(failure, isStatement()));
        });
    }

    /** At the account's limit of active queries Athena refuses and does not queue, so the wait is here. */
    private void startAgainOrFail(Problem problem) {
        boolean passes = problem.type() == ProblemType.TOO_MANY_QUERIES
                || (problem.type() == ProblemType.AWS_CREDENTIALS
                        && startsWithoutCredentials.incrementAndGet() < MOST_STARTS_WITHOUT_CREDENTIALS);
        if (passes && !isStatement()) {
            acknowledge();
            step(region.api().after(PAUSE_AFTER_FAULT), elapsed -> attempt());
        } else {
            fail(problem);
        }
    }

    private void poll(Workgroup workgroup, AthenaQuery query) {
        step(query.look().handle((seen, failure) -> failure == null ? Optional.of(seen) : tolerate(failure)), seen -> {
            switch (seen.map(found -> found.status().state()).orElse(QueryExecutionState.QUEUED)) {
                case SUCCEEDED -> result.complete(resultOf(seen.orElseThrow(), workgroup));
                case FAILED, CANCELLED -> retryOrFail(query, seen.orElseThrow());
                case QUEUED, RUNNING, UNKNOWN_TO_SDK_VERSION -> {
                    if (cancelOnSight) {
                        cancel();
                    }
                    acknowledge();
                    step(
                            region.api().after(seen.isPresent() ? pause() : PAUSE_AFTER_FAULT),
                            elapsed -> poll(workgroup, query));
                }
            }
        });
    }

    private Result resultOf(QueryExecution query, Workgroup workgroup) {
        return isDdl()
                ? new NoRows(query.queryExecutionId(), completionOf(query))
                : region.resultOf(query, workgroup, completionOf(query));
    }

    /** The query goes on while Athena cannot be asked about it. */
    private Optional<QueryExecution> tolerate(Throwable failure) {
        if (!AthenaFailures.isPassing(failure) || isOverdue()) {
            throw AwsProblems.explain("athena:GetQueryExecution", failure);
        }
        return Optional.empty();
    }

    private void retryOrFail(AthenaQuery query, QueryExecution seen) {
        QueryExecutionStatus status = seen.status();
        Problem problem = AthenaFailures.of(status, isStatement());
        boolean retryable = status.state() == QueryExecutionState.FAILED
                && status.athenaError() != null
                && Boolean.TRUE.equals(status.athenaError().retryable());
        attempt.next(status.completionDateTime(), retryable)
                .or(() -> problem.type() == ProblemType.QUERY_CANCELLED && isStillWanted(query, seen)
                        ? Optional.of(attempt.again())
                        : Optional.empty())
                .ifPresentOrElse(
                        next -> {
                            attempt = next;
                            attempt();
                        },
                        () -> fail(problem));
    }

    /** Only its owner stops a query, so whoever joined one that was then cancelled has not cancelled it. */
    private boolean isStillWanted(AthenaQuery query, QueryExecution seen) {
        return !isStatement() && (!query.isOwn(seen) || submission.payer().outlasts(cancellations.incrementAndGet()));
    }

    /** Goes on, unless the job has ended or is overdue. Whatever fails on the way ends it. */
    private <T> void step(CompletableFuture<T> previous, Consumer<T> next) {
        previous.thenAccept(value -> {
                    if (isOverdue()) {
                        throw AthenaFailures.overdue(settings.queryTimeout());
                    }
                    if (!result.isDone()) {
                        next.accept(value);
                    }
                })
                .exceptionally(failure -> {
                    fail(failure);
                    return null;
                });
    }

    /** Tries until the deadline, since a query that is left running is paid for. Only the first try is waited for. */
    private CompletableFuture<Boolean> leave(Instant deadline) {
        AthenaQuery query = current;
        if (query == null) {
            return completedFuture(true);
        }
        return query.leave().thenApply(left -> true).exceptionallyCompose(failure -> {
            told.complete(null);
            if (AthenaFailures.isPassing(failure) && clock.instant().isBefore(deadline)) {
                return region.api().after(PAUSE_AFTER_FAULT).thenCompose(elapsed -> leave(deadline));
            }
            log.warn(
                    "Could not stop Athena query {}: {}",
                    query.accepted().join().id(),
                    Problem.unwrap(failure).getMessage());
            return completedFuture(false);
        });
    }

    void fail(Throwable failure) {
        result.completeExceptionally(failure);
    }

    void acknowledge() {
        acknowledged.complete(null);
    }

    boolean follows(String token) {
        AthenaQuery query = current;
        return !result.isDone() && query != null && query.token().equals(token);
    }

    String nonce() {
        return submission.identity().nonce();
    }

    /** Athena's time, since a shared query may have ended well before this replica looked, kept within what is possible. */
    private Instant completionOf(QueryExecution query) {
        Instant now = clock.instant();
        Instant earliest = requireNonNullElse(
                submission.identity().period(), submission.identity().askedAt());
        Instant reported = requireNonNullElse(query.status().completionDateTime(), now);
        return reported.isAfter(now) || reported.isBefore(earliest) ? now : reported;
    }

    private boolean isStatement() {
        return submission.kind().isStatement();
    }

    private boolean isDdl() {
        return submission.kind() == Submission.Kind.DDL;
    }

    private Duration pause() {
        if (age().compareTo(SELDOM_DONE_BEFORE) < 0) {
            return SELDOM_DONE_BEFORE.dividedBy(3);
        }
        long millis = age().dividedBy(POLLS_A_LIFETIME).toMillis();
        return Duration.ofMillis(Math.max(SHORTEST_PAUSE.toMillis(), Math.min(millis, LONGEST_PAUSE.toMillis())));
    }

    private Duration age() {
        return Duration.between(submittedAt, clock.instant());
    }

    private boolean isOverdue() {
        return age().compareTo(settings.queryTimeout()) > 0;
    }

    private <T> Optional<T> lastSeen(BiFunction<AthenaQuery, QueryExecution, T> read) {
        return Optional.ofNullable(current).flatMap(query -> query.lastSeen().map(seen -> read.apply(query, seen)));
    }

    @Override
    public boolean isRunning() {
        return lastSeen((query, seen) -> seen.status().state() == QueryExecutionState.RUNNING)
                .orElse(false);
    }

    @Override
    public boolean hasJoined() {
        return lastSeen((query, seen) -> !query.isOwn(seen)).orElse(false);
    }

    @Override
    public Statistics statistics() {
        return lastSeen(AthenaQuery::statistics).orElse(Statistics.NONE);
    }

    @Override
    public CompletableFuture<Statistics> bill() {
        return bill.copy();
    }

    @Override
    public CompletableFuture<String> reference() {
        return reference.applyToEither(result.thenApply(Result::id), id -> id);
    }

    @Override
    public CompletableFuture<?> acknowledged() {
        return acknowledged;
    }

    @Override
    public CompletableFuture<Result> result() {
        return result;
    }

    @Override
    public CompletableFuture<?> cancel() {
        fail(Job.cancelled());
        return told;
    }

    /** Athena tells a token's query only to a call that would also start it. */
    @Override
    public void findAndCancel() {
        cancelOnSight = true;
        start();
    }
}
