package io.bucketscope.execution.web;

import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Executions;
import io.bucketscope.execution.Holds;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(Replies.EXECUTIONS)
@Tag(name = "Executions")
class ExecutionController {

    private static final int MOST_LISTED = 200;

    private final Executions executions;
    private final ExecutionBodies bodies;
    private final Holds holds;

    record ExecutionList(List<ExecutionBody> executions) {}

    ExecutionController(Executions executions, ExecutionBodies bodies, Holds holds) {
        this.holds = holds;
        this.executions = executions;
        this.bodies = bodies;
    }

    @GetMapping
    @Operation(
            summary = "List your recent executions",
            description = "The newest 200 that this replica knows, without their rows.")
    ExecutionList listExecutions(@AuthenticationPrincipal Caller caller) {
        caller.requireAny(Scope.READ, Scope.SQL, Scope.ADMIN);
        return new ExecutionList(executions
                .askedBy(caller)
                .limit(MOST_LISTED)
                .map(bodies::withoutRows)
                .toList());
    }

    @GetMapping("/{id}")
    @Operation(
            summary = "Poll an execution",
            description = "200 in any state, with the first page once it has succeeded.")
    @Parameter(
            in = ParameterIn.HEADER,
            name = Preferences.PREFER,
            schema = @Schema(type = "string"),
            description = "`wait=N` holds the request until the execution ends, for at most 50 seconds.")
    CompletableFuture<ExecutionBody> getExecution(
            @PathVariable String id,
            @RequestParam(required = false)
                    @Parameter(
                            schema = @Schema(type = "integer"),
                            description = "The most rows on a page. Default: as the question was asked.")
                    @Nullable
                    String pageSize,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request) {
        Optional<Integer> size = Optional.ofNullable(pageSize).map(Pages.PAGE_SIZE::read);
        Duration wait = Preferences.of(request).hold().orElse(Duration.ZERO);
        Executions.Found found = Served.on(request).found(executions.find(id, null, caller), null);
        Execution execution = found.execution();
        return CompletableFuture.allOf(holds.known(execution), holds.endedOrAfter(execution, wait))
                .thenRun(execution::requireNoSetback)
                .thenCompose(ignored -> bodies.withFirstPage(execution, id, false, size.orElse(found.pageSize())));
    }

    @DeleteMapping("/{id}")
    @Operation(
            summary = "Cancel an execution",
            description = "Stops the query, unless another caller waits for it too. Repeatable.")
    CompletableFuture<ExecutionBody> cancelExecution(
            @PathVariable String id, @AuthenticationPrincipal Caller caller, HttpServletRequest request) {
        Executions.Found found = Served.on(request).found(executions.find(id, null, caller), null);
        return found.execution()
                .withdraw(caller)
                .completeOnTimeout(null, Preferences.LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
                .thenRun(found.execution()::requireNoSetback)
                .thenApply(ignored -> bodies.withoutRows(found));
    }
}
