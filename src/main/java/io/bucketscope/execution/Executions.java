package io.bucketscope.execution;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.engine.Engine;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.Submission;
import io.bucketscope.engine.Threads;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Facts;
import io.bucketscope.question.Question;
import io.bucketscope.question.Request;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.bucketscope.security.Seal;
import io.bucketscope.security.SigningKey;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;
import tools.jackson.databind.json.JsonMapper;

/** Decides whether a request joins an execution, reuses one or starts one, and finds executions by their id. */
@Service
public final class Executions {

    /** Keeps an execution's URL within the 8 KB that proxies commonly allow. */
    private static final int LONGEST_ID = 6000;

    /** Replicas share a query within one minute, so its answer may be that old. */
    private static final Duration SHARING_PERIOD = Duration.ofMinutes(1);

    private final Map<String, Question<?>> questions;
    private final Map<EngineKind, Engine> engines;
    private final ExecutionRegistry registry;
    private final Seal<Ticket> ids;
    private final Clock clock;
    private final Executor planners =
            Threads.pool("planner", Runtime.getRuntime().availableProcessors());

    /** @param reused whether the execution was started for an earlier request */
    public record Joined(Execution execution, boolean reused) {}

    Executions(
            List<Question<?>> questions,
            List<Engine> engines,
            ExecutionRegistry registry,
            SigningKey key,
            Clock clock) {
        this.questions = questions.stream()
                .collect(toMap(question -> question.definition().name(), question -> question));
        this.engines = engines.stream().collect(toMap(Engine::kind, engine -> engine));
        this.registry = registry;
        this.ids = new Seal<>(key, Ticket.class);
        this.clock = clock;
    }

    /** @param maxAge how long ago an answer may have completed and still be reused */
    public <F extends Facts> CompletableFuture<Joined> ask(
            Question<F> question, Request request, Caller caller, Duration maxAge) {
        return join(request, caller, maxAge)
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> {
                    Map<String, Object> parameters =
                            request.arguments().applied(question.definition().parameters());
                    question.check(request);
                    return question.locate(request).thenApply(facts -> {
                        synchronized (this) {
                            return join(request, caller, maxAge)
                                    .orElseGet(() -> start(question, request, facts, parameters, caller, maxAge));
                        }
                    });
                });
    }

    /** An execution that this replica does not know is resumed, and returned once the engine has said how it stands. */
    public CompletableFuture<Execution> find(String id, Caller caller) {
        Optional<Execution> known = registry.byId(id);
        Ticket ticket = known.map(Execution::ticket)
                .or(() -> ids.open(id))
                .filter(candidate -> candidate.request().view().equals(caller.view()))
                .orElseThrow(Executions::notFound);
        Question<?> question =
                Optional.ofNullable(questions.get(ticket.request().question())).orElseThrow(Executions::notFound);
        caller.require(Scope.READ);
        if (ticket.isExpired(clock.instant())) {
            throw ProblemType.EXECUTION_EXPIRED
                    .because("An execution's id is good for an hour.")
                    .withFix("Ask the question again.");
        }
        Execution execution = known.orElseGet(() -> resume(id, ticket, question, caller));
        return execution.isResumed()
                ? execution.acknowledged().thenApply(ignored -> execution)
                : completedFuture(execution);
    }

    /** Newest first. */
    public Stream<Execution> askedBy(Caller caller) {
        Instant now = clock.instant();
        return registry.all()
                .filter(execution ->
                        execution.wasAskedBy(caller) && !execution.ticket().isExpired(now))
                .filter(execution -> execution.ticket().request().view().equals(caller.view()))
                .sorted(Comparator.comparing(Execution::submittedAt).reversed());
    }

    private Optional<Joined> join(Request request, Caller caller, Duration maxAge) {
        return registry.latest(request)
                .filter(execution -> isUsable(execution, maxAge))
                .map(execution -> {
                    execution.askedBy(caller);
                    return new Joined(execution, true);
                });
    }

    private boolean isUsable(Execution execution, Duration maxAge) {
        Instant now = clock.instant();
        return !execution.ticket().isExpired(now)
                && execution
                        .ending()
                        .map(ended -> ended.answer() != null
                                && now.isBefore(ended.at().plus(maxAge)))
                        .orElse(true);
    }

    private <F extends Facts> Joined start(
            Question<F> question,
            Request request,
            F facts,
            Map<String, Object> parameters,
            Caller caller,
            Duration maxAge) {
        // What this replica has just declined to reuse must not come back through the engine's own sharing.
        boolean declined = registry.latest(request)
                .filter(previous -> previous.ticket()
                        .request()
                        .arguments()
                        .asOf()
                        .equals(request.arguments().asOf()))
                .isPresent();
        Ticket ticket = new Ticket(
                request,
                JsonMapper.shared().valueToTree(facts),
                clock.instant().truncatedTo(ChronoUnit.MILLIS),
                UUID.randomUUID().toString(),
                declined || maxAge.compareTo(SHARING_PERIOD) < 0);
        String id = ids.close(ticket);
        if (id.length() > LONGEST_ID) {
            throw ProblemType.INVALID_PARAMETER
                    .because("Together, "
                            + String.join(", ", request.arguments().given().keySet()) + " are too long.")
                    .withFix("Keep all filters together under 4,000 bytes.");
        }
        Execution execution = new Execution(id, ticket, facts.engine(), parameters, false, clock);
        registry.addLatest(execution);
        run(execution, question, facts, caller);
        return new Joined(execution, false);
    }

    private synchronized <F extends Facts> Execution resume(
            String id, Ticket ticket, Question<F> question, Caller caller) {
        return registry.byId(id).orElseGet(() -> {
            F facts = JsonMapper.shared().treeToValue(ticket.facts(), question.factsType());
            if (facts.engine() == EngineKind.EMBEDDED) {
                throw ProblemType.RESULT_GONE
                        .because(
                                "The embedded engine's results live on the replica that made them, and this one does not have it.")
                        .withFix("Ask the question again.");
            }
            Map<String, Object> parameters =
                    ticket.request().arguments().applied(question.definition().parameters());
            Execution execution = new Execution(id, ticket, facts.engine(), parameters, true, clock);
            registry.add(execution);
            run(execution, question, facts, caller);
            return execution;
        });
    }

    private <F extends Facts> void run(Execution execution, Question<F> question, F facts, Caller caller) {
        Ticket ticket = execution.ticket();
        Engine engine = requireNonNull(engines.get(facts.engine()));
        execution.askedBy(caller);
        execution.run(
                completedFuture(facts).thenComposeAsync(located -> question.plan(ticket.request(), located), planners),
                query -> engine.submit(new Submission(
                        query.database(), query.sql(), caller.name(), ticket.identity(), execution.isResumed())));
    }

    private static Problem notFound() {
        return ProblemType.EXECUTION_NOT_FOUND.because("There is no such query execution.");
    }
}
