package io.bucketscope.backend.aws.athena;

import io.bucketscope.base.caller.SigningKey;
import io.bucketscope.core.engine.Submission;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One try at a submission. Its token is the same on every replica, and Athena answers a token that it knows with the
 * query that it has already.
 *
 * @param shared whether other submissions of the same period get the same token
 */
record Attempt(Submission submission, SigningKey key, boolean shared, int number) {

    private static final int MOST_ATTEMPTS = 3;

    static Attempt first(Submission submission, SigningKey key) {
        return new Attempt(submission, key, submission.identity().period() != null, 1);
    }

    String token(String workgroup) {
        Submission.Identity identity = submission.identity();
        String sharedBy = shared ? String.valueOf(identity.period()) : identity.nonce();
        return HexFormat.of()
                .formatHex(key.derive(
                        "athena", List.of(submission.sql(), submission.database(), workgroup, sharedBy, number)));
    }

    /**
     * The next attempt, if any. Every replica decides alike, since nothing here depends on when it polls. A shared query
     * that failed before the question was asked failed for someone else, so this submission gets a query of its own.
     */
    Optional<Attempt> afterFailure(@Nullable Instant endedAt, boolean retryable) {
        if (shared && endedAt != null && endedAt.isBefore(submission.identity().askedAt())) {
            return Optional.of(new Attempt(submission, key, false, 1));
        }
        // A statement is never retried, because its execution's id contains the id of its query.
        return retryable && number < MOST_ATTEMPTS && !submission.kind().isStatement()
                ? Optional.of(new Attempt(submission, key, shared, number + 1))
                : Optional.empty();
    }

    /** The next attempt after somebody else cancelled the query. It is never shared. */
    Attempt afterCancellation() {
        return new Attempt(submission, key, false, shared ? 1 : number + 1);
    }
}
