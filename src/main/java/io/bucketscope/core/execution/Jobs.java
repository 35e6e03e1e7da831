package io.bucketscope.core.execution;

import io.bucketscope.base.runtime.Futures;
import io.bucketscope.core.engine.Job;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.Statistics;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** All that the engines run for one execution: one query, or one for each bucket that it spans, and its look-ups. */
final class Jobs {

    private final List<Entry> entries = new CopyOnWriteArrayList<>();
    private final List<Entry> lookUps = new CopyOnWriteArrayList<>();

    private record Entry(Job job, CompletableFuture<String> reference) {

        /** A query that was retried goes by the name of the attempt that succeeded. */
        Optional<String> name() {
            return valueOf(job.result()).map(Result::id).or(() -> valueOf(reference));
        }

        private static <T> Optional<T> valueOf(CompletableFuture<T> future) {
            return future.isDone() && !future.isCompletedExceptionally()
                    ? Optional.of(future.join())
                    : Optional.empty();
        }
    }

    void add(Job job) {
        entries.add(new Entry(job, job.reference()));
    }

    void addLookUp(Job job) {
        lookUps.add(new Entry(job, job.reference()));
    }

    /** The look-ups are not among them. */
    Stream<Job> queries() {
        return entries.stream().map(Entry::job);
    }

    /** When the last look-up ended, if that was after the given time. */
    Instant readyAt(Instant earliest) {
        return lookUps.stream()
                .flatMap(entry -> Entry.valueOf(entry.job().result()).stream())
                .map(Result::completedAt)
                .reduce(earliest, BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    CompletableFuture<?> settled() {
        return Futures.all(all().map(entry -> entry.job().bill()));
    }

    /** What has been charged so far. */
    long billedBytes() {
        return all().flatMap(entry -> Entry.valueOf(entry.job().bill()).stream())
                .mapToLong(Statistics::bytesScanned)
                .sum();
    }

    boolean hasStarted() {
        return queries().anyMatch(job -> job.isRunning() || job.result().isDone());
    }

    Statistics statistics() {
        return queries().map(Job::statistics).reduce(Statistics::plus).orElse(Statistics.NONE);
    }

    List<String> names() {
        return all().flatMap(entry -> entry.name().stream()).distinct().toList();
    }

    private Stream<Entry> all() {
        return Stream.concat(entries.stream(), lookUps.stream());
    }
}
