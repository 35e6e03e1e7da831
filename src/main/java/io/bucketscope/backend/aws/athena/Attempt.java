package io.bucketscope.backend.aws.athena;

import io.bucketscope.base.seal.SigningKey;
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
 * @param shared whether other submissions of the same period come to this token too
 */
record Attempt(Submission submission, SigningKey key, boolean shared, int number) {

    private static final int MOST = 3;

    static Attempt first(Submission submission, SigningKey key) {
        return new Attempt(submission, key, submission.identity().period() != null, 1);
    }

    String token(String workgroup) {
        Submission.Identity identity = submission.identity();
        String occasion = shared ? String.valueOf(identity.period()) : identity.nonce();
        return HexFormat.of()
                .formatHex(key.derive(
                        "athena", List.of(submission.sql(), submission.database(), workgroup, occasion, number)));
    }

    /**
     * What follows a query that did not succeed. Every replica decides alike, since nothing here depends on when it looks.
     * A failure from before the question was asked is someone else's, and is never reused.
     */
    Optional<Attempt> next(@Nullable Instant endedAt, boolean retryable) {
        if (shared && endedAt != null && endedAt.isBefore(submission.identity().askedAt())) {
            return Optional.of(new Attempt(submission, key, false, 1));
        }
        // The id of a statement names its one query.
        return retryable && number < MOST && !submission.kind().isStatement()
                ? Optional.of(new Attempt(submission, key, shared, number + 1))
                : Optional.empty();
    }

    /** What follows a query that somebody else cancelled. */
    Attempt again() {
        return new Attempt(submission, key, false, shared ? 1 : number + 1);
    }
}
