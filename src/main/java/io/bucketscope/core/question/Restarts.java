package io.bucketscope.core.question;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** SQL depends on what the catalog found in the files. If they are replaced, the tables are located again and the SQL is rewritten. */
public final class Restarts {

    private static final int MOST_ATTEMPTS = 5;

    private Restarts() {}

    /** Gives up at once if {@code locate} finds what it found before, since nothing would go differently. */
    public static <F, T> CompletableFuture<T> untilFilesStandStill(
            F located, Supplier<CompletableFuture<F>> locate, Function<F, CompletableFuture<T>> run) {
        return attempt(located, locate, run, MOST_ATTEMPTS);
    }

    public static <F, T> CompletableFuture<T> untilFilesStandStill(
            Supplier<CompletableFuture<F>> locate, Function<F, CompletableFuture<T>> run) {
        return locate.get().thenCompose(located -> untilFilesStandStill(located, locate, run));
    }

    private static <F, T> CompletableFuture<T> attempt(
            F located, Supplier<CompletableFuture<F>> locate, Function<F, CompletableFuture<T>> run, int attempts) {
        return run.apply(located).exceptionallyCompose(failure -> {
            boolean changed =
                    Problem.unwrap(failure) instanceof Problem problem && problem.type() == ProblemType.TABLE_CHANGING;
            if (!changed || attempts == 1) {
                return failedFuture(failure);
            }
            return locate.get()
                    .thenCompose(now ->
                            now.equals(located) ? failedFuture(failure) : attempt(now, locate, run, attempts - 1));
        });
    }
}
