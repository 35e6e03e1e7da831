package io.bucketscope.backend.aws.athena;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.core.engine.Statistics;
import io.bucketscope.core.engine.Submission;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.athena.model.QueryExecution;
import software.amazon.awssdk.services.athena.model.QueryExecutionState;

/** One job's handle on an Athena query that other jobs may share: its status, its owner and its bill. */
final class AthenaQuery {

    private final Submission submission;
    private final boolean shared;
    private final String token;
    private final Instant submittedAt;
    private final Consumer<Statistics> account;
    private final AthenaRegion region;
    private final CompletableFuture<AthenaApi.Accepted> accepted = new CompletableFuture<>();
    private volatile @Nullable QueryExecution lastSeen;

    AthenaQuery(Attempt attempt, String token, Instant submittedAt, Consumer<Statistics> account, AthenaRegion region) {
        this.submission = attempt.submission();
        this.shared = attempt.shared();
        this.token = token;
        this.submittedAt = submittedAt;
        this.account = account;
        this.region = region;
    }

    String token() {
        return token;
    }

    /** The job completes this once Athena has given the query's id, or cancels it if no query was started. */
    CompletableFuture<AthenaApi.Accepted> accepted() {
        return accepted;
    }

    Optional<QueryExecution> lastSeen() {
        return Optional.ofNullable(lastSeen);
    }

    /** Also claims the query if this job started it, and bills it if it has ended. */
    CompletableFuture<QueryExecution> fetchStatus() {
        return accepted.thenCompose(call -> region.api().status(call.id()).thenApply(seen -> {
            Instant sentAt = call.sentAt();
            // A query that began before this replica's call was found by its token, and not started by the call.
            if (sentAt != null && (submission.kind().isStatement() || beganSince(sentAt, seen))) {
                region.owners().claim(call.id(), nonce());
            }
            lastSeen = seen;
            if (hasEnded(seen)) {
                bill(seen);
            }
            return seen;
        }));
    }

    boolean isOwn(QueryExecution seen) {
        return region.owners().owns(seen.queryExecutionId(), nonce(), isPresumedOwn(seen));
    }

    /** Stops the query if this job owns it and no other here waits for it. Can be repeated if Athena was unreachable. */
    CompletableFuture<?> release() {
        if (lastSeen().filter(AthenaQuery::hasEnded).isPresent()) {
            return completedFuture(null);
        }
        return fetchStatus()
                .handle((seen, failure) -> {
                    if (failure != null && lastSeen == null && AthenaFailures.isTransient(failure)) {
                        throw new CompletionException(Problem.unwrap(failure));
                    }
                    return lastSeen();
                })
                .thenCompose(seen -> !accepted.isCancelled() && giveUpOwnership(seen)
                        ? region.api().stop(accepted.join().id()).thenRun(() -> seen.ifPresent(this::bill))
                        : completedFuture(null));
    }

    /** @return whether the query must now be stopped */
    private boolean giveUpOwnership(Optional<QueryExecution> seen) {
        return seen.filter(AthenaQuery::hasEnded).isEmpty()
                && region.owners()
                        .release(
                                accepted.join().id(),
                                nonce(),
                                seen.map(this::isPresumedOwn).orElse(true),
                                () -> region.nonceWaitingFor(token));
    }

    /**
     * Whether a query that another replica started belongs to this execution. A shared one does not if it began before the
     * question was asked. Where the question was asked of this replica, it also does not if it began early in the
     * {@link Submission#HEAD_START}, since no other replica starts this execution's query that soon.
     */
    private boolean isPresumedOwn(QueryExecution seen) {
        Instant earliest = submission.kind() == Submission.Kind.RESUMED_QUESTION
                ? submission.identity().askedAt()
                : submittedAt.plus(Submission.HEAD_START.dividedBy(2));
        return !shared || beganSince(earliest, seen);
    }

    private boolean beganSince(Instant localTime, QueryExecution seen) {
        Instant began = seen.status().submissionDateTime();
        return began == null || !began.isBefore(region.api().clock().toAthenaTime(localTime));
    }

    Statistics statistics(QueryExecution seen) {
        return Billing.statistics(
                seen,
                submission.kind() == Submission.Kind.DDL
                        ? BigDecimal.ZERO
                        : region.settings().usdPerTerabyte());
    }

    private void bill(QueryExecution seen) {
        if (region.owners().markBilled(seen.queryExecutionId(), nonce())
                && seen.status().state() != QueryExecutionState.FAILED) {
            account.accept(statistics(seen));
        }
    }

    private String nonce() {
        return submission.identity().nonce();
    }

    private static boolean hasEnded(QueryExecution seen) {
        return switch (seen.status().state()) {
            case SUCCEEDED, FAILED, CANCELLED -> true;
            case QUEUED, RUNNING, UNKNOWN_TO_SDK_VERSION -> false;
        };
    }
}
