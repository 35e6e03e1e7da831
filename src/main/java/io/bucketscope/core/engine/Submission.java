package io.bucketscope.core.engine;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A statement to run. */
public record Submission(Database database, String sql, Payer payer, Identity identity, Kind kind) {

    /** How long other replicas wait for the one that was asked to start a query. That makes it clear which of them owns it. */
    public static final Duration HEAD_START = Duration.ofSeconds(1);

    /** Whose turn it takes in the queue. */
    public String caller() {
        return payer.name();
    }

    public enum Kind {
        /** SQL that the service wrote. */
        QUESTION,
        /** The same, for a question that was asked of another replica or before a restart. It may have been started already. */
        RESUMED_QUESTION,
        /** SQL that a caller wrote. It is not trusted, and it is found again by its {@link Job#reference}. */
        FREE_SQL,
        /** A change to a table. It has no rows, and is found again as free SQL is. */
        DDL;

        /** Whether it starts at once and only once, because its execution's id names the engine's one query. */
        public boolean isStatement() {
            return this == FREE_SQL || this == DDL;
        }
    }

    /**
     * What, beside the SQL, makes two submissions the same query.
     *
     * @param period submissions of one period share a query, on whichever replica; null shares with none
     * @param nonce sets this submission apart whenever it must not share
     */
    public record Identity(@Nullable Instant period, Instant askedAt, String nonce) {

        public static Identity of(@Nullable Instant period, Clock clock) {
            return new Identity(
                    period,
                    clock.instant().truncatedTo(ChronoUnit.MILLIS),
                    UUID.randomUUID().toString());
        }
    }
}
