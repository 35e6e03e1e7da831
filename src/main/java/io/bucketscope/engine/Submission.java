package io.bucketscope.engine;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A statement to run.
 *
 * @param caller whose turn it takes in the queue
 * @param resumed whether it was submitted before, by another replica or before a restart
 */
public record Submission(Database database, String sql, String caller, Identity identity, boolean resumed) {

    /**
     * What, beside the SQL, makes two submissions the same query.
     *
     * @param period submissions of one period share a query, on whichever replica; null shares with none
     * @param nonce sets this submission apart whenever it must not share
     */
    public record Identity(@Nullable Instant period, Instant askedAt, String nonce) {}
}
