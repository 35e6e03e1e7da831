package io.bucketscope.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.EngineKind;
import io.bucketscope.core.engine.Job;
import io.bucketscope.core.engine.Lookups;
import io.bucketscope.core.engine.Payer;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.Statistics;
import io.bucketscope.core.engine.Submission;
import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Progress;
import io.bucketscope.core.question.Queries;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.QueryPerBucket;
import io.bucketscope.core.result.Answer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One request on its way to an answer. It ends once, and nothing changes it after that. */
public final class Execution implements ExecutionContext {

    /** Failures of this replica or this caller, and not of the question, which may well succeed elsewhere or later. */
    private static final Set<ProblemType> SETBACKS = Set.of(
            ProblemType.SCAN_BUDGET_SPENT,
            ProblemType.TOO_MANY_QUERIES,
            ProblemType.TABLE_CHANGING,
            ProblemType.AWS_CREDENTIALS,
            ProblemType.AWS_UNAVAILABLE);

    private final Ticket ticket;
    private final EngineKind engine;
    private final Map<String, Object> parameters;
    private final @Nullable Resumption resumption;
    private final ScanBudgets budgets;
    private final Clock clock;
    private final CompletableFuture<Ending> ending = new CompletableFuture<>();
    private final CompletableFuture<@Nullable Void> acknowledged = new CompletableFuture<>();
    private final Askers askers;
    private final GivenIds ids = new GivenIds();
    private final Map<String, Lookups.Cells> lookedUp = new ConcurrentHashMap<>();
    private final Jobs jobs = new Jobs();

    private volatile @Nullable BiFunction<Query, Payer, Job> submitter;
    private volatile @Nullable Query query;
    private volatile boolean lacksPartForNow;

    private volatile @Nullable Supplier<Progress> progress;

    /** Either the answer or the problem. */
    public record Ending(
            Instant at, @Nullable Answer answer, @Nullable Problem problem) {}

    Execution(
            Ticket ticket,
            EngineKind engine,
            Map<String, Object> parameters,
            Caller caller,
            @Nullable Resumption resumption,
            ScanBudgets budgets,
            Clock clock) {
        this.ticket = ticket;
        this.engine = engine;
        this.parameters = parameters;
        this.askers = new Askers(caller);
        this.resumption = resumption;
        this.budgets = budgets;
        this.clock = clock;
        if (resumption != null && resumption.finished() != null) {
            lookedUp.putAll(resumption.finished().lookedUp());
        }
        ending.thenRun(() -> acknowledged.complete(null));
    }

    /** @param work prepares the queries and hands them to {@link #answerWith} */
    void run(Supplier<CompletableFuture<Answer>> work, BiFunction<Query, Payer, Job> submit) {
        submitter = submit;
        work.get()
                .thenAccept(answer -> ending.complete(new Ending(answer.result().completedAt(), answer, null)))
                .exceptionally(failure -> {
                    fail(failure);
                    return null;
                });
    }

    CompletableFuture<Answer> answerWith(Queries queries) {
        if (queries instanceof Query one) {
            query = one;
            return runQuery(one).thenApply(result -> new Answer(one, result));
        }
        return new BucketQueries<>((QueryPerBucket<?>) queries, this).run().thenApply(parts -> {
            Query combined = BucketPart.combine(parts);
            query = combined;
            return new Answer(combined, BucketPart.rowsOf(parts, combined.columns()));
        });
    }

    /** The query is charged to this execution, and cancelled with it. */
    CompletableFuture<Result> runQuery(Query part) {
        return afterHeadStart().thenCompose(elapsed -> start(part));
    }

    /** The replica that was asked should start the query, so one that only resumes the execution waits a moment. */
    private CompletableFuture<?> afterHeadStart() {
        if (resumption == null || resumption.finished() != null || ticket.isStatement()) {
            return completedFuture(null);
        }
        Duration ready =
                Duration.between(jobs.readyAt(submittedAt()), clock.instant()).abs();
        long millis = Submission.HEAD_START.minus(ready).toMillis();
        return millis > 0
                ? CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS))
                : completedFuture(null);
    }

    private synchronized CompletableFuture<Result> start(Query part) {
        if (ending.isDone()) {
            return failedFuture(Job.cancelled());
        }
        Job job = requireNonNull(submitter).apply(part, new Funding(this, budgets, false));
        jobs.add(job);
        job.acknowledged().thenRun(() -> acknowledged.complete(null));
        if (isBeingCancelled()) {
            job.findAndCancel();
        }
        whenEnded(() -> {
            // After a setback, the replica that was asked may well go on with these queries.
            if (answer().isEmpty() && setback().isEmpty()) {
                job.cancel();
                job.result().thenAccept(Result::discard);
            }
        });
        return job.result();
    }

    /** Ends the execution, unless an answer that names the bucket as unread would be true. */
    void bucketFailed(Problem problem) {
        boolean setback = SETBACKS.contains(problem.type());
        if (problem.type() == ProblemType.QUERY_CANCELLED || (setback && isResumed())) {
            fail(problem);
        } else if (setback) {
            lacksPartForNow = true;
        }
    }

    private void fail(Throwable failure) {
        ending.complete(new Ending(clock.instant(), null, Problem.of(failure)));
    }

    /** Stops the queries once nobody wants the answer. It completes when the engine has been told. */
    public synchronized CompletableFuture<?> withdraw(Caller caller) {
        askers.withdraw(caller);
        if (!isBeingCancelled()) {
            return completedFuture(null);
        }
        if (isResumed()) {
            jobs.queries().forEach(Job::findAndCancel);
        } else {
            fail(Job.cancelled());
        }
        return ending.thenCompose(ended -> setback().isPresent()
                ? completedFuture(null)
                : CompletableFuture.allOf(jobs.queries().map(Job::cancel).toArray(CompletableFuture<?>[]::new)));
    }

    private boolean isBeingCancelled() {
        return askers.waiting().isEmpty();
    }

    /** Why this replica could not resume the execution, which may still be running where it began. */
    Optional<Problem> setback() {
        return problem().filter(problem -> isResumed() && SETBACKS.contains(problem.type()));
    }

    public void requireNoSetback() {
        setback().ifPresent(problem -> {
            throw problem;
        });
    }

    /** Not if a bucket was left out for a reason that may pass, or if the files behind the answer have changed. */
    boolean isReusable() {
        return !lacksPartForNow
                && answer().filter(given -> given.result().isCurrent()).isPresent();
    }

    boolean isOver(Instant now) {
        return ticket.isPastReuse(now) && !ids.anyIsGoodAt(now);
    }

    /** Present once a question's one Athena query has succeeded. */
    public Optional<FinishedQuery> finished() {
        return answer().filter(answer -> engine.outlivesReplica()
                        && !ticket.isStatement()
                        && !(answer.result() instanceof ConcatenatedResults))
                .map(answer -> new FinishedQuery(nonce(), answer.result().id(), Map.copyOf(lookedUp)));
    }

    @Override
    public Payer payer() {
        return new Funding(this, budgets, true);
    }

    @Override
    public void waitsFor(Job lookUp, boolean own) {
        if (own) {
            jobs.addLookUp(lookUp);
        }
        lookUp.acknowledged().thenRun(() -> acknowledged.complete(null));
    }

    @Override
    public Map<String, Lookups.Cells> lookedUp() {
        return lookedUp;
    }

    CompletableFuture<?> settled() {
        return ending.thenCompose(ended -> jobs.settled());
    }

    /** A copy, so that a waiting request can complete it on a timeout. */
    CompletableFuture<?> ended() {
        return ending.copy();
    }

    @Override
    public void whenEnded(Runnable action) {
        ending.thenRun(action);
    }

    @Override
    public boolean mayReuse() {
        return ticket.identity().period() != null;
    }

    @Override
    public void reportWith(Supplier<Progress> reporter) {
        progress = reporter;
        // The reporter holds on to a listing, which must not live as long as the execution does.
        whenEnded(() -> {
            Progress last = reporter.get();
            progress = () -> last;
        });
    }

    public Optional<Progress> progress() {
        return Optional.ofNullable(progress).map(Supplier::get);
    }

    /** Whether it was started by another replica, or before a restart. */
    boolean isResumed() {
        return resumption != null;
    }

    @Nullable
    Resumption resumption() {
        return resumption;
    }

    /** Whether this replica has yet to find out how an execution from elsewhere stands. */
    public boolean isCatchingUp() {
        return isResumed() && !ending.isDone() && jobs.queries().noneMatch(Job::isRunning);
    }

    /** Whether all its queries were started for other executions. */
    public boolean hasOnlyJoined() {
        return jobs.queries().findAny().isPresent() && jobs.queries().allMatch(Job::hasJoined);
    }

    /** What its queries and look-ups have added to this replica's bill. */
    public long billedBytes() {
        return jobs.billedBytes();
    }

    Askers askers() {
        return askers;
    }

    GivenIds ids() {
        return ids;
    }

    CompletableFuture<?> acknowledged() {
        return acknowledged;
    }

    public Optional<Ending> ending() {
        return Optional.ofNullable(ending.getNow(null));
    }

    public Optional<Answer> answer() {
        return ending().map(Ending::answer);
    }

    public Optional<Problem> problem() {
        return ending().map(Ending::problem);
    }

    /** The state that goes with an ending read earlier, so that a response never mixes two moments. */
    public State stateAt(@Nullable Ending ended) {
        if (ended == null) {
            return progress != null || jobs.hasStarted() ? State.RUNNING : State.QUEUED;
        }
        Problem problem = ended.problem();
        if (problem == null) {
            return State.SUCCEEDED;
        }
        return problem.type() == ProblemType.QUERY_CANCELLED ? State.CANCELLED : State.FAILED;
    }

    /** {@code running}, {@code succeeded} or a problem's code. */
    public String outcome() {
        return ending().map(ended -> Optional.ofNullable(ended.problem())
                        .map(problem -> problem.type().code())
                        .orElse("succeeded"))
                .orElse("running");
    }

    public List<String> athenaQueryIds() {
        return engine.outlivesReplica() ? jobs.names() : List.of();
    }

    /** The bucket or the Lens configuration that it is about. */
    public Optional<String> subject() {
        return ticket.subject();
    }

    public Statistics statistics() {
        return jobs.statistics();
    }

    /** Empty while the catalog is still being asked for what the SQL needs. */
    public Optional<Query> query() {
        return Optional.ofNullable(query);
    }

    /** Short, unique and the same on every replica. */
    public String nonce() {
        return ticket.identity().nonce();
    }

    public String question() {
        return ticket.request().question();
    }

    public Instant submittedAt() {
        return ticket.identity().askedAt();
    }

    public EngineKind engine() {
        return engine;
    }

    public Map<String, Object> parameters() {
        return query().map(prepared -> prepared.resolve(parameters)).orElse(parameters);
    }

    Ticket ticket() {
        return ticket;
    }
}
