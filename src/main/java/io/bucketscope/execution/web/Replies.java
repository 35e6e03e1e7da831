package io.bucketscope.execution.web;

import static java.util.Objects.requireNonNull;

import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Executions;
import io.bucketscope.execution.Holds;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Query;
import io.bucketscope.security.Caller;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** Holds a request that asked something, and then replies with the answer, a 202 or a problem. */
@Component
public final class Replies {

    enum OnTimeout {
        ACCEPT,
        ERROR
    }

    /** The path under which a reply's execution is found again. */
    public static final String EXECUTIONS = "/v1/query-executions";

    private static final Parameter<OnTimeout> ON_TIMEOUT = Parameter.optional(
                    "onTimeout",
                    Format.oneOf(OnTimeout.class),
                    "When the wait ends first: `accept` gives 202, and `error` gives 503, for clients that cannot poll. The query goes on either way.")
            .orElse("accept");

    /** These shape the reply and not the query, so requests that differ only in them share an execution. */
    static final List<Parameter<?>> PARAMETERS = List.of(Pages.PAGE_SIZE, ON_TIMEOUT);

    private static final Duration DEFAULT_WAIT = Duration.ofSeconds(20);
    private static final Duration POLL_AFTER = Duration.ofSeconds(1);

    private final ExecutionBodies bodies;
    private final Holds holds;
    private final Executions executions;

    Replies(ExecutionBodies bodies, Holds holds, Executions executions) {
        this.executions = executions;
        this.holds = holds;
        this.bodies = bodies;
    }

    /** @param ask is called only if the arguments are good */
    public CompletableFuture<ResponseEntity<ExecutionBody>> reply(
            Arguments arguments, HttpServletRequest request, Supplier<CompletableFuture<Executions.Joined>> ask) {
        int pageSize = arguments.get(Pages.PAGE_SIZE);
        OnTimeout onTimeout = arguments.get(ON_TIMEOUT);
        Duration hold = Preferences.of(request).hold().orElse(DEFAULT_WAIT);
        long received = System.nanoTime();
        Caller caller = Caller.of(request).orElseThrow();
        Served.Note note = Served.on(request);
        return ask.get().thenCompose(joined -> {
            Execution execution = note.joined(joined);
            return holds.endedOrAfter(execution, hold.minusNanos(System.nanoTime() - received))
                    .thenCompose(ignored -> bodies.withFirstPage(
                            execution, executions.idOf(execution, caller, pageSize), joined.reused(), pageSize))
                    .thenApply(body -> respond(execution, body, onTimeout));
        });
    }

    public ResponseEntity<ExecutionBody> dryRunOfDdl(Arguments target, Query query, Instant now) {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(bodies.ofDdlDryRun(target, query, now));
    }

    private static ResponseEntity<ExecutionBody> respond(Execution execution, ExecutionBody body, OnTimeout onTimeout) {
        return switch (requireNonNull(body.state())) {
            case SUCCEEDED ->
                ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(body);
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
                        .location(URI.create(EXECUTIONS + "/" + body.id()))
                        .header(HttpHeaders.RETRY_AFTER, String.valueOf(POLL_AFTER.toSeconds()))
                        .body(body);
            }
        };
    }
}
