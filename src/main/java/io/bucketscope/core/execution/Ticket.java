package io.bucketscope.core.execution;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.Submission;
import io.bucketscope.core.question.Facts;
import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Question;
import io.bucketscope.core.question.Request;
import io.bucketscope.core.question.Warning;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.GenericTypeResolver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What an execution's id holds: all that another replica needs to find the same query.
 *
 * @param facts the question's, or for a statement a {@link StartedSql}, as JSON
 */
record Ticket(Request request, JsonNode facts, Submission.Identity identity) {

    static final String FREE_SQL = "sql";

    /** How long an id is good for, and the longest that an execution is reused. */
    static final Duration LIFETIME = Duration.ofHours(1);

    /** A statement is too large for an id, which holds the engine's own name for the query instead. */
    record StartedSql(
            Database database,
            String reference,
            List<Warning> warnings,
            @Nullable Provenance provenance) {}

    static Ticket of(Request request, Object facts, Submission.Identity identity) {
        return new Ticket(request, JsonMapper.shared().valueToTree(facts), identity);
    }

    <T> T facts(Class<T> type) {
        return JsonMapper.shared().treeToValue(facts, type);
    }

    @SuppressWarnings("unchecked")
    <F extends Facts> F factsOf(Question<F> question) {
        return facts((Class<F>)
                requireNonNull(GenericTypeResolver.resolveTypeArgument(question.getClass(), Question.class)));
    }

    static Submission.Kind kindOf(Request request) {
        return switch (request.question()) {
            case FREE_SQL -> Submission.Kind.FREE_SQL;
            case Executions.DDL -> Submission.Kind.DDL;
            default -> Submission.Kind.QUESTION;
        };
    }

    boolean isStatement() {
        return kindOf(request).isStatement();
    }

    /** What a caller needs in order to see the execution. */
    Scope scope() {
        return switch (kindOf(request)) {
            case FREE_SQL -> Scope.SQL;
            case DDL -> Scope.ADMIN;
            case QUESTION, RESUMED_QUESTION -> Scope.READ;
        };
    }

    Optional<String> subject() {
        return Request.subjects(
                        Stream.of(request.subject()), request.arguments().given())
                .reduce((first, second) -> first + "," + second);
    }

    boolean isPastReuse(Instant now) {
        return now.isAfter(identity.askedAt().plus(LIFETIME));
    }
}
