package io.bucketscope.execution;

import io.bucketscope.parameter.Arguments;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Facts;
import io.bucketscope.question.Query;
import io.bucketscope.question.Question;
import io.bucketscope.question.Request;
import io.bucketscope.result.Page;
import io.bucketscope.security.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Decides whether a request joins an execution, reuses one or starts one, and finds executions by their id. */
@Service
public final class Executions {

    /** What an execution of DDL shows as its question. */
    public static final String DDL = "ddl";

    /** Replicas share a query within one minute, so its answer may be that old. */
    private static final Duration SHARING_PERIOD = Duration.ofMinutes(1);

    private final ExecutionRegistry registry;
    private final Launcher launcher;
    private final ExecutionIds ids;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    /**
     * Also published as an event.
     *
     * @param reused whether the execution was started for an earlier request
     */
    public record Joined(Execution execution, boolean reused) {}

    /**
     * An execution, by one of its ids.
     *
     * @param pageSize that of the request which was given this id
     * @param resumed whether this very call had the replica take it up
     */
    public record Found(Execution execution, String id, int pageSize, boolean resumed) {}

    Executions(
            ExecutionRegistry registry,
            Launcher launcher,
            ExecutionIds ids,
            ApplicationEventPublisher events,
            Clock clock) {
        this.ids = ids;
        this.events = events;
        this.registry = registry;
        this.launcher = launcher;
        this.clock = clock;
    }

    /** @param maxAge how long ago an answer may have completed and still be reused */
    public <F extends Facts> CompletableFuture<Joined> ask(
            Question<F> question, Request request, Caller caller, Duration maxAge) {
        return join(request, caller, maxAge)
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> question.checkAndLocate(request)
                        .thenApply(facts -> joinOrStart(question, request, facts, caller, maxAge)))
                .thenApply(this::published);
    }

    /** Never shared and never reused. */
    public CompletableFuture<Joined> runFreeSql(
            Supplier<CompletableFuture<Query>> prepare, Arguments target, Caller caller) {
        return runStatement(Ticket.FREE_SQL, prepare, target, caller);
    }

    /** Never shared and never reused. */
    public CompletableFuture<Joined> runDdl(Query query, Arguments target, Caller caller) {
        return runStatement(DDL, () -> CompletableFuture.completedFuture(query), target, caller);
    }

    /** An id for a reply. It remembers the page size, since callers who share an execution may differ in that. */
    public String idOf(Execution execution, Caller caller, int pageSize) {
        return ids.issue(execution, caller, pageSize);
    }

    /**
     * An execution that this replica does not know is resumed.
     *
     * @param trail from a page token, for an id that was made before there was one
     */
    public Found find(String id, @Nullable Trail trail, Caller caller) {
        ExecutionIds.Content content = ids.open(id)
                .filter(opened -> launcher.knows(opened.ticket()) && isVisible(opened.ticket(), caller))
                .orElseThrow(() -> ProblemType.EXECUTION_NOT_FOUND.because("There is no such query execution."));
        if (clock.instant().isAfter(content.expiresAt())) {
            throw ProblemType.EXECUTION_EXPIRED
                    .because("An execution's id is good for an hour.")
                    .withFix("Ask the question again.");
        }
        String nonce = content.ticket().identity().nonce();
        Found found = findOrResume(
                id, content, trail != null && trail.execution().equals(nonce) ? trail : content.trail(), caller);
        if (found.execution().isResumed()) {
            found.execution().askers().addIfNew(caller);
            found.execution().ids().add(caller, new GivenIds.Id(id, content.pageSize(), content.expiresAt()));
        }
        return found;
    }

    /** Newest first, each by the id that the caller knows. */
    public Stream<Found> askedBy(Caller caller) {
        Instant now = clock.instant();
        return registry.all()
                .filter(execution -> execution.askers().include(caller)
                        && isVisible(execution.ticket(), caller)
                        && execution
                                .ids()
                                .of(caller)
                                .map(id -> !now.isAfter(id.expiresAt()))
                                .orElse(!execution.ticket().isPastReuse(now)))
                .sorted(Comparator.comparing(Execution::submittedAt).reversed())
                .map(execution -> execution
                        .ids()
                        .of(caller)
                        .map(id -> new Found(execution, id.text(), id.pageSize(), false))
                        .orElseGet(() ->
                                new Found(execution, idOf(execution, caller, Page.MOST_ROWS), Page.MOST_ROWS, false)));
    }

    private synchronized Found findOrResume(
            String id, ExecutionIds.Content content, @Nullable Trail trail, Caller caller) {
        Optional<Execution> known = registry.byNonce(content.ticket().identity().nonce());
        Optional<Resumption> resumption =
                known.isEmpty() ? Optional.of(new Resumption(trail, 0)) : Resumption.after(known.get(), trail, caller);
        Execution execution = resumption
                .map(how -> launcher.resume(content.ticket(), how, caller))
                .orElseGet(known::orElseThrow);
        return new Found(execution, id, content.pageSize(), resumption.isPresent());
    }

    private CompletableFuture<Joined> runStatement(
            String name, Supplier<CompletableFuture<Query>> prepare, Arguments target, Caller caller) {
        Request request = new Request(name, "", target, caller.view());
        return prepare.get()
                .thenCompose(query -> launcher.startStatement(request, query, prepare, caller))
                .thenApply(execution -> published(new Joined(execution, false)));
    }

    private synchronized <F extends Facts> Joined joinOrStart(
            Question<F> question, Request request, F facts, Caller caller, Duration maxAge) {
        return join(request, caller, maxAge).orElseGet(() -> {
            // What this replica has just declined to reuse must not come back through the engine's own sharing.
            boolean declined = registry.latest(request)
                    .map(previous -> previous.ticket().request().equals(request))
                    .orElse(false);
            return new Joined(
                    launcher.start(
                            question, request, facts, caller, !declined && maxAge.compareTo(SHARING_PERIOD) >= 0),
                    false);
        });
    }

    private Optional<Joined> join(Request request, Caller caller, Duration maxAge) {
        return registry.latest(request)
                .filter(execution -> isUsable(execution, maxAge))
                .map(execution -> {
                    execution.askers().add(caller);
                    return new Joined(execution, true);
                });
    }

    private Joined published(Joined joined) {
        events.publishEvent(joined);
        return joined;
    }

    private boolean isUsable(Execution execution, Duration maxAge) {
        Instant now = clock.instant();
        Optional<Execution.Ending> ending = execution.ending();
        return !execution.ticket().isPastReuse(now)
                && (ending.isEmpty() || (now.isBefore(ending.get().at().plus(maxAge)) && execution.isReusable()));
    }

    private static boolean isVisible(Ticket ticket, Caller caller) {
        return ticket.request().view().equals(caller.view()) && caller.has(ticket.scope());
    }
}
