package io.bucketscope.execution.web;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.engine.Statistics;
import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Executions;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.problem.Problem;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Provenance;
import io.bucketscope.question.Query;
import io.bucketscope.question.Warning;
import io.bucketscope.result.Answer;
import io.bucketscope.source.Source;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes an execution as it stands at one moment. */
@Component
final class ExecutionBodies {

    private final Source source;
    private final Pages pages;

    ExecutionBodies(Source source, Pages pages) {
        this.source = source;
        this.pages = pages;
    }

    CompletableFuture<ExecutionBody> withFirstPage(Execution execution, String id, boolean reused, int pageSize) {
        Execution.Ending ended = execution.ending().orElse(null);
        Answer answer = ended == null ? null : ended.answer();
        return answer == null
                ? completedFuture(body(execution, id, ended, reused, null))
                : pages.first(execution, answer, pageSize).thenApply(page -> body(execution, id, ended, reused, page));
    }

    ExecutionBody ofDryRun(Definition question, Arguments arguments, Query query, Instant now) {
        Warning nothingRan = new Warning(
                "dry-run",
                "Nothing was run. The real SQL may be narrower, once the watermark or the latest report has been looked up.");
        return unrun(
                question.name(),
                arguments.applied(question.parameters()),
                query.withWarnings(List.of(nothingRan)),
                now);
    }

    ExecutionBody ofDdlDryRun(Arguments target, Query query, Instant now) {
        Warning nothingRan = new Warning("dry-run", "Nothing was run, and the workgroup was not checked.");
        return unrun(Executions.DDL, target.firstValues(), query.withWarnings(List.of(nothingRan)), now);
    }

    private ExecutionBody unrun(String question, Map<String, Object> parameters, Query query, Instant now) {
        Optional<Provenance> provenance = Optional.ofNullable(query.provenance());
        return new ExecutionBody(
                null,
                null,
                question,
                source.label(),
                query.database().engine().label(),
                provenance.map(Provenance::source).orElse(null),
                provenance.map(Provenance::asOf).orElse(null),
                query.resolve(parameters),
                query.sql(),
                now.truncatedTo(ChronoUnit.MILLIS),
                null,
                ExecutionBody.Stats.of(Statistics.NONE, false),
                null,
                query.warnings(),
                query.columns(),
                null,
                null,
                false,
                null);
    }

    ExecutionBody withoutRows(Executions.Found found) {
        return body(found.execution(), found.id(), found.execution().ending().orElse(null), false, null);
    }

    private ExecutionBody body(
            Execution execution, String id, Execution.@Nullable Ending ended, boolean reused, @Nullable PageBody page) {
        Optional<Query> query = execution.query();
        Optional<Provenance> provenance = query.map(Query::provenance);
        return new ExecutionBody(
                id,
                execution.stateAt(ended),
                execution.question(),
                source.label(),
                execution.engine().label(),
                provenance.map(Provenance::source).orElse(null),
                provenance.map(Provenance::asOf).orElse(null),
                execution.parameters(),
                query.map(Query::sql).filter(sql -> !sql.isEmpty()).orElse(null),
                execution.submittedAt(),
                ended == null ? null : ended.at().truncatedTo(ChronoUnit.MILLIS),
                ExecutionBody.Stats.of(execution.statistics(), reused || execution.hasOnlyJoined()),
                execution.progress().orElse(null),
                query.map(Query::warnings).orElse(List.of()),
                page == null ? query.map(Query::columns).orElse(List.of()) : page.columns(),
                page == null ? null : page.rows(),
                page == null ? null : page.nextPageToken(),
                page != null && page.truncated(),
                Optional.ofNullable(ended)
                        .map(Execution.Ending::problem)
                        .map(Problem::body)
                        .orElse(null));
    }
}
