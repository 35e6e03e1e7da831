package io.bucketscope.http.server;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemBody;
import io.bucketscope.base.problem.ProblemType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.resource.NoResourceFoundException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Gives every failure one shape, whoever raised it. */
@RestControllerAdvice
class ProblemResponses {

    @ExceptionHandler
    @Nullable
    ResponseEntity<ProblemBody> handle(Exception failure, HttpServletRequest request, HttpServletResponse response) {
        if (response.isCommitted()) {
            if (DisconnectedClientHelper.isClientDisconnectedException(failure)) {
                Calls.find(request).ifPresent(call -> call.failsWith("client-gone"));
                return null;
            }
            Problem problem = Problem.of(failure);
            Calls.find(request).ifPresent(call -> call.failsWith(problem.type().code()));
            // Only the container can break the connection, and a stream that ended cleanly would look complete.
            throw problem;
        }
        response.resetBuffer();
        if (failure instanceof ErrorResponse refusal) {
            return respond(request, refusedBySpring(refusal), refusal.getHeaders());
        }
        Problem problem = problemOf(failure);
        HttpHeaders headers = new HttpHeaders();
        problem.retryAfter()
                .ifPresent(wait -> headers.set(HttpHeaders.RETRY_AFTER, String.valueOf(Math.max(1, wait.toSeconds()))));
        if (problem.type() == ProblemType.UNAUTHENTICATED) {
            headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return respond(request, problem.body(), headers);
    }

    /** A problem that is known by its status alone. */
    static ProblemBody plain(int status, @Nullable String detail, @Nullable String fix) {
        HttpStatus known = requireNonNullElse(HttpStatus.resolve(status), HttpStatus.INTERNAL_SERVER_ERROR);
        String code = known.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return ProblemBody.of(status, code, requireNonNullElse(detail, known.getReasonPhrase()), fix);
    }

    private static ProblemBody refusedBySpring(ErrorResponse refusal) {
        int status = refusal.getStatusCode().value();
        if (refusal instanceof HttpMediaTypeNotSupportedException) {
            return plain(status, "The body must be JSON.", "Send 'Content-Type: application/json'.");
        }
        return refusal instanceof NoResourceFoundException missing
                ? plain(
                        status,
                        "There is nothing at " + Problem.quote("/" + missing.getResourcePath()) + ".",
                        "See /swagger-ui.html for the API.")
                : plain(status, refusal.getBody().getDetail(), null);
    }

    private static Problem problemOf(Exception failure) {
        if (failure instanceof HttpMessageNotReadableException unreadable) {
            return JsonBodies.explain(unreadable);
        }
        if (!(failure instanceof InvalidParameterException)) {
            return Problem.of(failure);
        }
        return ProblemType.INVALID_PARAMETER
                .because("The query string cannot be read. " + failure.getMessage())
                .withFix("Percent-encode values as UTF-8. A literal % is %25.");
    }

    private static ResponseEntity<ProblemBody> respond(
            HttpServletRequest request, ProblemBody body, HttpHeaders headers) {
        Calls.find(request).ifPresent(call -> call.failsWith(body.code()));
        return ResponseEntity.status(body.status())
                .headers(headers)
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(body);
    }
}
