package io.bucketscope.audit;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.bucketscope.change.DryRun;
import io.bucketscope.execution.Execution;
import io.bucketscope.execution.web.Replies;
import io.bucketscope.execution.web.Served;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Request;
import io.bucketscope.security.Caller;
import io.bucketscope.web.Failures;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.HandlerMapping;

/** What is known of a call once it has been answered. It is a copy, since the container reuses its requests. */
record AuditedCall(
        Instant time,
        String caller,
        String call,
        @Nullable String subject,
        List<String> parameters,
        boolean dryRun,
        int status,
        @Nullable String problem,
        @Nullable Served served) {

    private static final Pattern NAME = Pattern.compile("[\\w.*-]{1,255}");

    private static final int MOST_NAMES = 50;

    static AuditedCall of(Instant time, Caller caller, HttpServletRequest request, HttpServletResponse response) {
        Object route = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
        int status = response.getStatus();
        // A call that was not understood may hold anything, a key pasted in the wrong place included.
        Map<String, List<String>> query = status < HttpServletResponse.SC_BAD_REQUEST
                        || Served.of(request).isPresent()
                ? Arguments.of(request.getParameterMap(), time).given()
                : Map.of();
        String subject = names(Request.subjects(pathVariables(request, String.valueOf(route)), query))
                .collect(joining(","));
        return new AuditedCall(
                time,
                caller.name(),
                request.getMethod() + " " + requireNonNullElse(route, "/**"),
                subject.isEmpty() ? null : subject,
                names(query.keySet().stream()).toList(),
                query.getOrDefault(DryRun.PARAMETER.name(), List.of()).stream()
                        .map(DryRun.PARAMETER.format()::find)
                        .anyMatch(Optional.of(true)::equals),
                status,
                Failures.codeOf(request).orElse(null),
                Served.of(request).orElse(null));
    }

    Optional<Execution> started() {
        return Optional.ofNullable(served)
                .filter(noted -> noted.use() == Served.Use.STARTED || noted.use() == Served.Use.RESUMED)
                .map(Served::execution);
    }

    /** With the execution as it stands now. */
    AuditLine line() {
        Optional<Served> noted = Optional.ofNullable(served);
        Optional<Execution> execution = noted.map(Served::execution);
        return new AuditLine(
                time,
                caller,
                call,
                execution.flatMap(Execution::subject).orElse(subject),
                parameters,
                status,
                outcome(execution),
                dryRun ? true : null,
                noted.map(Served::format).orElse(null),
                execution.map(Execution::question).orElse(null),
                execution.map(Execution::nonce).orElse(null),
                execution.map(Execution::athenaQueryIds).orElse(List.of()),
                noted.map(Served::use)
                        .filter(use -> use == Served.Use.STARTED || use == Served.Use.REUSED)
                        .map(Served.Use.REUSED::equals)
                        .orElse(null),
                started().map(Execution::billedBytes).orElse(null));
    }

    private String outcome(Optional<Execution> execution) {
        if (problem != null && !problem.equals(ProblemType.STILL_RUNNING.code())) {
            return problem;
        }
        if (execution.isEmpty()) {
            return status < HttpServletResponse.SC_BAD_REQUEST ? "succeeded" : "failed";
        }
        return execution.get().outcome();
    }

    private static Stream<String> pathVariables(HttpServletRequest request, String route) {
        return !route.startsWith(Replies.EXECUTIONS)
                        && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE)
                                instanceof Map<?, ?> variables
                ? variables.values().stream().map(String::valueOf)
                : Stream.empty();
    }

    private static Stream<String> names(Stream<String> texts) {
        return texts.filter(NAME.asMatchPredicate()).limit(MOST_NAMES);
    }
}
