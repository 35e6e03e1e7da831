package io.bucketscope.audit;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.execution.Holds;
import io.bucketscope.security.Caller;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Sees every signed-in call to the API, so that no feature can forget its line. */
@Component
final class AuditLog extends OncePerRequestFilter {

    private static final Logger log = LoggerFactory.getLogger("audit");

    /** Some log viewers break lines at characters that JSON leaves alone. */
    private static final ObjectWriter JSON = JsonMapper.shared().writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

    private final Holds holds;
    private final Clock clock;

    AuditLog(Holds holds, Clock clock) {
        this.holds = holds;
        this.clock = clock;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getServletPath().startsWith("/v1/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Instant received = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Caller caller = Caller.of(request).orElseThrow();
        Runnable account = () -> write(AuditedCall.of(received, caller, request, response));
        try {
            chain.doFilter(request, response);
        } finally {
            if (request.isAsyncStarted()) {
                request.getAsyncContext().addListener(new OnCompletion(account));
            } else {
                account.run();
            }
        }
    }

    /** The line of a call that may have started queries waits for their outcome and bytes. */
    private void write(AuditedCall call) {
        call.started()
                .map(holds::settledOrStopping)
                .orElseGet(() -> completedFuture(null))
                .thenRun(() -> log.info("{}", JSON.writeValueAsString(call.line())));
    }

    private record OnCompletion(Runnable action) implements AsyncListener {

        @Override
        public void onComplete(AsyncEvent event) {
            action.run();
        }

        @Override
        public void onTimeout(AsyncEvent event) {}

        @Override
        public void onError(AsyncEvent event) {}

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
