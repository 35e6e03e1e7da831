package io.bucketscope.http.security;

import static java.util.stream.Collectors.joining;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AuthenticationServiceException;
import org.springframework.security.core.AuthenticationException;
import org.springframework.security.oauth2.jwt.JwtValidationException;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.web.servlet.HandlerExceptionResolver;

/** Tells a caller why they are not signed in, in the shape of every other problem. */
record SignInRefusals(HandlerExceptionResolver problems) implements AuthenticationEntryPoint {

    @Override
    public void commence(HttpServletRequest request, HttpServletResponse response, AuthenticationException cause) {
        problems.resolveException(request, response, null, problemOf(request, cause));
    }

    private static Problem problemOf(HttpServletRequest request, AuthenticationException cause) {
        if (cause instanceof AuthenticationServiceException) {
            return ProblemType.SIGN_IN_UNAVAILABLE
                    .because("The token cannot be checked, because the issuer's keys could not be fetched.")
                    .withFix("Ask again shortly. The service's log has the cause.")
                    .withRetryAfter(Duration.ofSeconds(30));
        }
        String detail = request.getHeader(HttpHeaders.AUTHORIZATION) == null
                ? "The request has no Authorization header."
                : "The Authorization header holds no valid key or token." + faultOfSignedToken(cause);
        return ProblemType.UNAUTHENTICATED
                .because(detail)
                .withFix(
                        "Send 'Authorization: Bearer <API key or OIDC token>'. In Swagger UI, use the Authorize button.");
    }

    /** Only a token with a good signature gets a reason. Other messages would quote what was sent. */
    private static String faultOfSignedToken(AuthenticationException refusal) {
        Throwable cause = refusal.getCause();
        if (cause instanceof JwtValidationException invalid) {
            return invalid.getErrors().stream()
                    .map(error -> " " + error.getDescription() + ".")
                    .collect(joining());
        }
        return refusal instanceof InvalidBearerTokenException && cause == null ? " " + refusal.getMessage() + "." : "";
    }
}
