package io.bucketscope.execution;

import io.bucketscope.engine.Submission;
import io.bucketscope.question.Request;
import java.time.Duration;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/**
 * What an execution's id holds: all that another replica needs to find the same query.
 *
 * @param facts the question's, as JSON
 * @param fresh whether it must not share a query that was started for someone else
 */
record Ticket(Request request, JsonNode facts, Instant askedAt, String nonce, boolean fresh) {

    static final Duration LIFETIME = Duration.ofHours(1);

    Submission.Identity identity() {
        return new Submission.Identity(fresh ? null : request.arguments().asOf(), askedAt, nonce);
    }

    boolean isExpired(Instant now) {
        return now.isAfter(askedAt.plus(LIFETIME));
    }
}
