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

/** One query in Athena, as one of the jobs that share it sees it: how it stands, whose it is, and who pays. */
final class AthenaQuery {

    private final Submission submission;
    private final Attempt attempt;
    private final String token;
    private final Instant readyAt;
    private final Consumer<Statistics> account;
    private final AthenaRegion region;
    private final CompletableFuture<AthenaApi.Accepted> accepted = new CompletableFuture<>();
    private volatile @Nullable QueryExecution lastSeen;

    /** @param readyAt when the job was submitted */
    AthenaQuery(Attempt attempt, String token, Instant readyAt, Consumer<Statistics> account, AthenaRegion region) {
        this.submission = attempt.submission();
        this.attempt = attempt;
        this.token = token;
        this.readyAt = readyAt;
        this.account = account;
        this.region = region;
    }

    String token() {
        return token;
    }

    /** For its job to complete once Athena has named the query, or to cancel if there is none. */
    CompletableFuture<AthenaApi.Accepted> accepted() {
        return accepted;
    }

    Optional<QueryExecution> lastSeen() {
        return Optional.ofNullable(lastSeen);
    }

    /** Asks Athena how it stands, and sends the bill if it has ended. */
    CompletableFuture<QueryExecution> look() {
        return accepted.thenCompose(call -> region.api().status(call.id()).thenApply(seen -> {
            Instant sentAt = call.sentAt();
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

    /** Stops the query, unless it has ended or others need it. It fails, and can be repeated, if Athena cannot be told. */
    CompletableFuture<?> leave() {
        if (lastSeen().filter(AthenaQuery::hasEnded).isPresent()) {
            return completedFuture(null);
        }
        return look().handle((seen, failure) -> {
                    if (failure != null && lastSeen == null && AthenaFailures.isPassing(failure)) {
                        throw new CompletionException(Problem.unwrap(failure));
                    }
                    return lastSeen();
                })
                .thenCompose(seen -> !accepted.isCancelled() && isToBeStopped(seen)
                        ? region.api().stop(accepted.join().id()).thenRun(() -> seen.ifPresent(this::bill))
                        : completedFuture(null));
    }

    private boolean isToBeStopped(Optional<QueryExecution> seen) {
        return seen.filter(AthenaQuery::hasEnded).isEmpty()
                && region.owners()
                        .leave(
                                accepted.join().id(),
                                nonce(),
                                seen.map(this::isPresumedOwn).orElse(true),
                                () -> region.followerOf(token));
    }

    /**
     * Of a query that another replica started. It was not for this execution if it began before the question was asked, or
     * during the head start that other replicas leave to the one that was asked.
     */
    private boolean isPresumedOwn(QueryExecution seen) {
        Instant earliest = submission.kind() == Submission.Kind.RESUMED_QUESTION
                ? submission.identity().askedAt()
                : readyAt.plus(Submission.HEAD_START.dividedBy(2));
        return !attempt.shared() || beganSince(earliest, seen);
    }

    private boolean beganSince(Instant localTime, QueryExecution seen) {
        Instant began = seen.status().submissionDateTime();
        return began == null || !began.isBefore(region.api().clock().at(localTime));
    }

    Statistics statistics(QueryExecution seen) {
        return Billing.statistics(
                seen,
                submission.kind() == Submission.Kind.DDL
                        ? BigDecimal.ZERO
                        : region.settings().usdPerTerabyte());
    }

    private void bill(QueryExecution seen) {
        if (region.owners().takeBill(seen.queryExecutionId(), nonce())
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
