package io.bucketscope.engine;

import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import java.util.concurrent.CompletableFuture;

/** One statement on its way through an engine. */
public interface Job {

    boolean isRunning();

    Statistics statistics();

    /** The name under which {@link Engine#follow} finds it. Fails if the engine refuses the statement. */
    CompletableFuture<String> reference();

    /** Completes once the engine has first said how the job stands. */
    CompletableFuture<?> acknowledged();

    /** Fails with a {@link io.bucketscope.problem.Problem}. */
    CompletableFuture<Result> result();

    /** Ends the job unless it has ended already, and completes once the engine has been told. */
    CompletableFuture<?> cancel();

    static Problem cancelled() {
        return ProblemType.QUERY_CANCELLED.because("The query was cancelled.").withFix("Ask again to run it anew.");
    }
}
