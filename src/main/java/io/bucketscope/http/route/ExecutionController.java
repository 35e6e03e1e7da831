package io.bucketscope.http.route;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.caller.Scope;
import io.bucketscope.core.execution.Call;
import io.bucketscope.core.execution.Execution;
import io.bucketscope.core.execution.Executions;
import io.bucketscope.core.execution.Waits;
import io.bucketscope.http.route.ReplyOptions.PageSize;
import io.bucketscope.http.server.Calls;
import io.bucketscope.http.server.Needs;
import io.bucketscope.http.server.Param;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.enums.ParameterIn;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Needs({})
@RequestMapping(Calls.EXECUTIONS)
@Tag(name = "Executions")
record ExecutionController(Executions executions, ExecutionBodies bodies, Waits waits) {

    private static final int MOST_LISTED = 200;

    record ExecutionList(List<ExecutionBody> executions) {}

    @GetMapping
    @Needs({Scope.READ, Scope.SQL, Scope.ADMIN})
    @Operation(
            summary = "List your recent executions",
            description = "The newest 200 that this replica knows, without their rows.")
    ExecutionList listExecutions(@AuthenticationPrincipal Caller caller) {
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
            @Param(
                            format = PageSize.class,
                            description = "The most rows on a page. Default: as the question was asked.")
                    @Nullable
                    Integer pageSize,
            HttpServletRequest request) {
        Duration wait = Preferences.of(request).maxWait().orElse(Duration.ZERO);
        Executions.Found found = executions.find(id, null, Calls.of(request));
        Execution execution = found.execution();
        return CompletableFuture.allOf(waits.untilStateIsKnown(execution), waits.untilEnded(execution, wait))
                .thenRun(execution::requireNoSetback)
                .thenCompose(ignored ->
                        bodies.withFirstPage(execution, id, false, requireNonNullElse(pageSize, found.pageSize())));
    }

    @DeleteMapping("/{id}")
    @Operation(
            summary = "Cancel an execution",
            description = "Stops the query, unless another caller waits for it too. Repeatable.")
    CompletableFuture<ExecutionBody> cancelExecution(@PathVariable String id, @RequestAttribute Call call) {
        Executions.Found found = executions.find(id, null, call);
        return found.execution()
                .withdraw(call.caller())
                .completeOnTimeout(null, Preferences.LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)
                .thenRun(found.execution()::requireNoSetback)
                .thenApply(ignored -> bodies.withoutRows(found));
    }
}
