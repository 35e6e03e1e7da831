package io.bucketscope.base.runtime;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.problem.ProblemType;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Lets a fixed number of jobs run at once. The rest wait, and callers take turns, so that none can starve another. */
public final class FairQueue {

    private final int mostActive;
    private final int mostWaiting;
    private final Executor starter;
    /** In the order of whose turn it is. */
    private final Map<String, Deque<Entry>> waiting = new LinkedHashMap<>();

    private int active;

    public FairQueue(int mostActive, int mostWaiting, Executor starter) {
        this.mostActive = mostActive;
        this.mostWaiting = mostWaiting;
        this.starter = starter;
    }

    /**
     * Runs {@code start} in the caller's turn. The place is held until {@code outcome} completes.
     *
     * @return whether that turn has come at once
     */
    public boolean enter(String caller, CompletableFuture<?> outcome, Runnable start) {
        Entry entry = new Entry(outcome, start);
        Entry refused = add(caller, entry);
        outcome.whenComplete((result, failure) -> leave(caller, entry));
        if (refused != null) {
            refused.outcome.completeExceptionally(ProblemType.TOO_MANY_QUERIES
                    .because("%d queries are running and %d are waiting.".formatted(mostActive, mostWaiting))
                    .withFix("Ask again shortly.")
                    .withRetryAfter(Duration.ofSeconds(5)));
        }
        startWhatFits();
        return entry.started;
    }

    /** When the queue is full, the caller with the longest line loses its last entry. */
    private synchronized @Nullable Entry add(String caller, Entry entry) {
        Deque<Entry> line = waiting.computeIfAbsent(caller, name -> new ArrayDeque<>());
        line.add(entry);
        if (active < mostActive
                || waiting.values().stream().mapToInt(Deque::size).sum() <= mostWaiting) {
            return null;
        }
        Deque<Entry> longest = Collections.max(waiting.values(), Comparator.comparingInt(Deque::size));
        Entry refused = (longest.size() > line.size() ? longest : line).removeLast();
        waiting.values().removeIf(Deque::isEmpty);
        return refused;
    }

    private synchronized void leave(String caller, Entry entry) {
        if (entry.started) {
            active--;
            startWhatFits();
        } else {
            waiting.computeIfPresent(caller, (name, line) -> line.remove(entry) && line.isEmpty() ? null : line);
        }
    }

    private synchronized void startWhatFits() {
        while (active < mostActive && !waiting.isEmpty()) {
            String caller = waiting.keySet().iterator().next();
            Deque<Entry> line = requireNonNull(waiting.remove(caller));
            Entry entry = line.removeFirst();
            if (!line.isEmpty()) {
                waiting.put(caller, line);
            }
            entry.started = true;
            active++;
            starter.execute(entry.start);
        }
    }

    private static final class Entry {
        final CompletableFuture<?> outcome;
        final Runnable start;
        volatile boolean started;

        Entry(CompletableFuture<?> outcome, Runnable start) {
            this.outcome = outcome;
            this.start = start;
        }
    }
}
