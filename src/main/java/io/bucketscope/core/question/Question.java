package io.bucketscope.core.question;

import java.util.concurrent.CompletableFuture;

/**
 * Declare one as a bean and it gets its route, its documentation, executions, pages and exports, and its form across
 * buckets if its definition asks for that.
 *
 * @param <F> the catalog's facts that the SQL depends on. They travel in the execution's id, so that every replica
 *     builds the same SQL.
 */
public interface Question<F extends Facts> {

    Definition definition();

    /** Refuses what the parameters alone cannot, before anything is looked up. */
    default void check(Request request) {}

    /** Finds the tables, and fails if they cannot give a right answer. It runs no query. */
    CompletableFuture<F> locate(Request request);

    CompletableFuture<? extends Queries> prepare(Request request, F facts, ExecutionContext context);

    /** Reads every parameter first, so that bad input reaches no catalog. */
    default CompletableFuture<F> checkAndLocate(Request request) {
        request.arguments().applied(definition().parameters());
        check(request);
        return locate(request);
    }
}
