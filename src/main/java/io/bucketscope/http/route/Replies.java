package io.bucketscope.http.route;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.execution.Asked;
import io.bucketscope.core.execution.Call;
import io.bucketscope.core.execution.Execution;
import io.bucketscope.core.execution.Executions;
import io.bucketscope.core.execution.Waits;
import io.bucketscope.http.route.ReplyOptions.OnTimeout;
import io.bucketscope.http.server.Calls;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** Holds a request that asked something, and then replies with the answer, a 202 or a problem. */
@Component
public record Replies(ExecutionBodies bodies, Waits waits, Executions executions) {

    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(20);
    private static final Duration POLL_AFTER = Duration.ofSeconds(1);

    public CompletableFuture<ResponseEntity<ExecutionBody>> reply(
            HttpServletRequest request, ReplyOptions options, CompletableFuture<? extends Asked> asking) {
        Call call = Calls.of(request);
        long deadline = System.nanoTime()
                + Preferences.of(request).maxWait().orElse(DEFAULT_WAIT).toNanos();
        return asking.thenCompose(asked -> {
            if (!(asked instanceof Asked.Joined joined)) {
                return completedFuture(ok(bodies.ofDryRun((Asked.DryRun) asked, call.receivedAt())));
            }
            Execution execution = joined.execution();
            return waits.untilEnded(execution, Duration.ofNanos(deadline - System.nanoTime()))
                    .thenCompose(ignored -> bodies.withFirstPage(
                            execution,
                            executions.idOf(execution, call.caller(), options.pageSize()),
                            joined.reused(),
                            options.pageSize()))
                    .thenApply(body -> respond(execution, body, options.onTimeout()));
        });
    }

    static <T> ResponseEntity<T> ok(T body) {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(body);
    }

    private static ResponseEntity<ExecutionBody> respond(Execution execution, ExecutionBody body, OnTimeout onTimeout) {
        return switch (requireNonNull(body.state())) {
            case SUCCEEDED -> ok(body);
            case FAILED, CANCELLED -> throw execution.problem().orElseThrow();
            case QUEUED, RUNNING -> {
                if (onTimeout == OnTimeout.ERROR) {
                    throw ProblemType.STILL_RUNNING
                            .because("The query has not finished yet, and goes on.")
                            .withFix("Ask again: the request will join it.")
                            .withRetryAfter(POLL_AFTER);
                }
                yield ResponseEntity.accepted()
                        .contentType(MediaType.APPLICATION_JSON)
                        .location(URI.create(Calls.EXECUTIONS + "/" + body.id()))
                        .header(HttpHeaders.RETRY_AFTER, String.valueOf(POLL_AFTER.toSeconds()))
                        .body(body);
            }
        };
    }
}
