package io.bucketscope.execution.web;

import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Executions;
import io.bucketscope.execution.Holds;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.result.Answer;
import io.bucketscope.result.ExportFormat;
import io.bucketscope.security.Caller;
import io.bucketscope.security.ExposedHeaders;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.headers.Header;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Executions")
class ResultsController {

    /** A page of JSON, and then every export. */
    private static final List<String> FORMATS = Stream.concat(
                    Stream.of("json"), Arrays.stream(ExportFormat.values()).map(ExportFormat::label))
            .toList();

    static final Parameter<String> FORMAT = Parameter.optional(
            "format",
            Format.oneOf(FORMATS),
            "`json` is a page. `ndjson` and `csv` stream the whole result, and the others the actions of a recovery plan. Overrides `Accept`.");

    static final String PATH = Replies.EXECUTIONS + "/{id}/results";

    private final Executions executions;
    private final Pages pages;
    private final Streams streams;
    private final Holds holds;

    ResultsController(Executions executions, Pages pages, Streams streams, Holds holds) {
        this.holds = holds;
        this.executions = executions;
        this.pages = pages;
        this.streams = streams;
    }

    @GetMapping(PATH)
    @Operation(
            summary = "Get a page, or stream the whole result",
            description = "409 until the execution has succeeded.")
    @ApiResponse(
            responseCode = "200",
            description = "A page, or a stream.",
            headers = {
                @Header(
                        name = ExposedHeaders.WARNINGS,
                        description = "A stream's warning codes.",
                        schema = @Schema(type = "string")),
                @Header(
                        name = ExposedHeaders.DATA_AS_OF,
                        description = "A stream's `dataAsOf`.",
                        schema = @Schema(type = "string"))
            },
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON_VALUE,
                        schema = @Schema(implementation = PageBody.class)),
                @Content(mediaType = MediaType.APPLICATION_NDJSON_VALUE, schema = @Schema(type = "string")),
                @Content(mediaType = "text/csv", schema = @Schema(type = "string"))
            })
    @Nullable
    CompletableFuture<ResponseEntity<PageBody>> getResults(
            @PathVariable String id,
            @RequestParam(required = false) @Schema(description = "The last page's `nextPageToken`.") @Nullable
                    String pageToken,
            @RequestParam(required = false)
                    @Schema(
                            type = "integer",
                            description = "The most rows on the page, up to 10,000. Default: as on the page before.")
                    @Nullable
                    String pageSize,
            @RequestParam(required = false) @io.swagger.v3.oas.annotations.Parameter(hidden = true) @Nullable
                    String format,
            @RequestHeader @io.swagger.v3.oas.annotations.Parameter(hidden = true) HttpHeaders headers,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        Optional<Integer> size = Optional.ofNullable(pageSize).map(Pages.PAGE_SIZE::read);
        Pages.PageToken token = pageToken == null || pageToken.isEmpty() ? null : pages.open(pageToken);
        Optional<ExportFormat> stream = format == null ? Streams.accepted(headers) : named(FORMAT.read(format));
        if (stream.isPresent() && token != null) {
            throw ProblemType.INVALID_PARAMETER.because("A stream is the whole result, so it takes no pageToken.");
        }
        Executions.Found found = Served.on(request)
                .found(
                        executions.find(id, token == null ? null : token.trail(), caller),
                        stream.map(ExportFormat::label).orElse(null));
        Execution execution = found.execution();
        if (stream.isPresent()) {
            streams.send(execution, answerOf(execution).join(), stream.get(), response);
            return null;
        }
        return answerOf(execution)
                .thenCompose(answer -> token == null
                        ? pages.first(execution, answer, size.orElse(found.pageSize()))
                        : pages.at(token, execution, answer, size.orElse(token.size())))
                .thenApply(page -> ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_JSON)
                        .body(page));
    }

    private static Optional<ExportFormat> named(String name) {
        return Arrays.stream(ExportFormat.values())
                .filter(format -> format.label().equals(name))
                .findFirst();
    }

    /** The replica that was asked may have the answer already, so this one does not refuse before it has found out. */
    private CompletableFuture<Answer> answerOf(Execution execution) {
        return holds.known(execution)
                .thenCompose(known -> holds.endedOrAfter(
                        execution, Duration.ofSeconds(execution.isCatchingUp() ? Preferences.LONGEST_WAIT_SECONDS : 0)))
                .thenApply(waited -> requireAnswer(execution));
    }

    private static Answer requireAnswer(Execution execution) {
        execution.requireNoSetback();
        return execution
                .answer()
                .orElseThrow(() -> execution
                        .problem()
                        .map(problem -> ProblemType.RESULT_NOT_READY.because(
                                "The execution has no result. " + problem.body().detail()))
                        .orElseGet(() -> ProblemType.RESULT_NOT_READY
                                .because("The execution has not finished yet.")
                                .withFix("Poll it with 'Prefer: wait=20' until it has succeeded.")
                                .withRetryAfter(Duration.ofSeconds(1))));
    }
}
