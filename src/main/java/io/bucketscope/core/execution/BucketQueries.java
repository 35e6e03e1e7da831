package io.bucketscope.core.execution;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.core.question.QueryPerBucket;
import io.bucketscope.core.question.Restarts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the buckets a few at a time. One that fails costs only its own part of the answer.
 *
 * @param execution null for a dry run
 */
record BucketQueries<F>(QueryPerBucket<F> queries, @Nullable Execution execution) {

    /** Half of the queries that Athena is given at once by default. */
    private static final int AT_ONCE = 10;

    CompletableFuture<List<BucketPart>> run() {
        List<CompletableFuture<BucketPart>> parts = new ArrayList<>();
        for (String bucket : queries.buckets()) {
            CompletableFuture<?> turn =
                    parts.size() < AT_ONCE ? completedFuture(null) : parts.get(parts.size() - AT_ONCE);
            parts.add(turn.thenCompose(ready -> partOf(bucket)));
        }
        if (execution != null) {
            execution.whenEnded(() -> parts.forEach(part -> part.cancel(false)));
        }
        return Futures.all(parts.stream());
    }

    private CompletableFuture<BucketPart> partOf(String bucket) {
        return Restarts.untilFilesStandStill(() -> queries.locate().apply(bucket), tables -> read(bucket, tables))
                .exceptionally(failure -> {
                    Problem problem = Problem.of(failure);
                    if (execution != null) {
                        execution.bucketFailed(problem);
                    }
                    return new BucketPart.Unread(bucket, problem);
                });
    }

    private CompletableFuture<BucketPart> read(String bucket, F tables) {
        return queries.prepare()
                .apply(bucket, tables)
                .thenCompose(query -> execution == null
                        ? completedFuture(new BucketPart.Read(bucket, query, null))
                        : execution.runQuery(query).thenApply(rows -> new BucketPart.Read(bucket, query, rows)));
    }
}
