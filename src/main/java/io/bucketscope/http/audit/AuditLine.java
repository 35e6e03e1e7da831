package io.bucketscope.http.audit;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.execution.Call;
import io.bucketscope.core.execution.Execution;
import io.bucketscope.core.question.Request;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * It names a call's parameters and leaves out their values, which may be keys, requesters or addresses.
 *
 * @param call the method and the route, never the path, which may hold an execution's id
 * @param outcome {@code succeeded}, {@code running} or a problem's code
 * @param bytesScanned of the queries and look-ups that this call started, so that the lines add up to the bill
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record AuditLine(
        Instant time,
        String caller,
        String call,
        String subject,
        List<String> parameters,
        int status,
        String outcome,
        @Nullable Boolean dryRun,
        @Nullable String export,
        @Nullable String question,
        @Nullable String execution,
        List<String> athenaQueryIds,
        @Nullable Boolean reused,
        @Nullable Long bytesScanned) {

    private static final Pattern NAME = Pattern.compile("[\\w.*-]{1,255}");
    private static final int MOST_NAMES = 50;

    /** With the execution as it stands now. */
    static AuditLine of(Call.Ended ended) {
        Call call = ended.call();
        Optional<Execution> execution = call.used().map(Call.Used::execution);
        boolean dryRun = ended.parameters().getOrDefault(Request.DRY_RUN.name(), List.of()).stream()
                .map(Request.DRY_RUN.format()::find)
                .anyMatch(Optional.of(true)::equals);
        return new AuditLine(
                call.receivedAt(),
                call.caller().name(),
                ended.route(),
                execution
                        .flatMap(Execution::subject)
                        .orElseGet(() -> names(Request.subjects(ended.subjects().stream(), ended.parameters()))
                                .collect(joining(","))),
                names(ended.parameters().keySet().stream()).toList(),
                ended.status(),
                outcome(ended, execution),
                dryRun ? true : null,
                call.export(),
                execution.map(Execution::question).orElse(null),
                execution.map(Execution::nonce).orElse(null),
                execution.map(Execution::athenaQueryIds).orElse(List.of()),
                call.used()
                        .map(Call.Used::use)
                        .filter(use -> use == Call.Use.STARTED || use == Call.Use.REUSED)
                        .map(Call.Use.REUSED::equals)
                        .orElse(null),
                startedBy(call).map(Execution::billedBytes).orElse(null));
    }

    static Optional<Execution> startedBy(Call call) {
        return call.used()
                .filter(used -> used.use() == Call.Use.STARTED || used.use() == Call.Use.RESUMED)
                .map(Call.Used::execution);
    }

    private static String outcome(Call.Ended ended, Optional<Execution> execution) {
        String failure = ended.call().failure();
        return failure != null && !failure.equals(ProblemType.STILL_RUNNING.code())
                ? failure
                : execution.map(Execution::outcome).orElse(ended.status() < 400 ? "succeeded" : "failed");
    }

    private static Stream<String> names(Stream<String> texts) {
        return texts.filter(NAME.asMatchPredicate()).limit(MOST_NAMES);
    }
}
