package io.bucketscope.core.engine;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.concurrent.CompletableFuture;

/** One statement on its way through an engine. */
public interface Job {

    boolean isRunning();

    Statistics statistics();

    /** The name under which {@link Engine#follow} finds it. Fails if the engine refuses the statement. */
    CompletableFuture<String> reference();

    /** Completes once the engine has first said how the job stands, or the job has to wait for its turn. */
    CompletableFuture<?> acknowledged();

    /** Fails with a {@link io.bucketscope.base.problem.Problem}. */
    CompletableFuture<Result> result();

    /** Ends the job unless it has ended already, and completes once the engine has been told. */
    CompletableFuture<?> cancel();

    /** Cancels a job whose query may be running for another replica, even while the job itself waits for its turn. */
    default void findAndCancel() {
        cancel();
    }

    /** What this job adds to the bill, once it has ended and that is known. A query that was only joined adds nothing. */
    default CompletableFuture<Statistics> bill() {
        return result().handle((result, failure) -> Statistics.NONE);
    }

    /** Whether its query was started for another job. */
    default boolean hasJoined() {
        return false;
    }

    static Problem cancelled() {
        return ProblemType.QUERY_CANCELLED.because("The query was cancelled.").withFix("Ask again to run it anew.");
    }
}
