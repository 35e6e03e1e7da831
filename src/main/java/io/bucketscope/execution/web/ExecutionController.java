package io.bucketscope.execution.web;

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
import java.util.concurrent.CompletableFuture;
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
                    @Parameter(schema = @Schema(type = "integer"), description = "The most rows on the first page.")
                    @Nullable
                    String pageSize,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request) {
        int size = Pages.PAGE_SIZE.read(pageSize);
        Duration wait = Preferences.of(request).hold().orElse(Duration.ZERO);
        return executions
                .find(id, caller)
                .thenApply(Served.on(request)::found)
                .thenCompose(execution -> holds.endedOrAfter(execution, wait)
                        .thenCompose(ignored -> bodies.withFirstPage(execution, false, size)));
    }

    @DeleteMapping("/{id}")
    @Operation(
            summary = "Cancel an execution",
            description = "Stops the query, unless another caller asked this replica for it too. Repeatable.")
    CompletableFuture<ExecutionBody> cancelExecution(
            @PathVariable String id, @AuthenticationPrincipal Caller caller, HttpServletRequest request) {
        return executions
                .find(id, caller)
                .thenApply(Served.on(request)::found)
                .thenCompose(
                        execution -> execution.withdraw(caller).thenApply(ignored -> bodies.withoutRows(execution)));
    }
}
