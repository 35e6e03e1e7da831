package io.bucketscope.freesql;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.execution.Executions;
import io.bucketscope.execution.web.ExecutionBody;
import io.bucketscope.execution.web.Replies;
import io.bucketscope.execution.web.RunsStatement;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Free SQL")
class SqlController {

    private final SqlTargets targets;
    private final Executions executions;
    private final Replies replies;
    private final Clock clock;

    SqlController(SqlTargets targets, Executions executions, Replies replies, Clock clock) {
        this.targets = targets;
        this.executions = executions;
        this.replies = replies;
        this.clock = clock;
    }

    @PostMapping(Replies.EXECUTIONS)
    @Operation(
            summary = "Run one read-only statement",
            description =
                    "Needs `sql`, `audit` and every bucket. It waits and pages as a question does, and is never shared or reused.")
    @RunsStatement
    CompletableFuture<ResponseEntity<ExecutionBody>> runSql(
            @RequestBody SqlRequest body,
            @RequestParam(required = false)
                    @Schema(type = "integer", description = "The most rows on the first page.")
                    @Nullable
                    String pageSize,
            @RequestParam(required = false) @Schema(allowableValues = {"accept", "error"}) @Nullable String onTimeout,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request) {
        caller.require(Scope.SQL);
        caller.view().requireAudit("Free SQL");
        caller.view().requireEveryBucket("Free SQL");
        ReadOnlyStatement statement = ReadOnlyStatement.of(requireNonNullElse(body.sql(), ""));
        Arguments target = Arguments.of(body.target(), clock.instant());
        return replies.reply(
                Arguments.of(request.getParameterMap(), clock.instant()),
                request,
                () -> executions.runFreeSql(() -> targets.prepare(statement, target, caller), target, caller));
    }
}
