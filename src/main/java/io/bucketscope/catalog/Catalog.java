package io.bucketscope.catalog;

import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One implementation for each source. None of the methods blocks. */
public interface Catalog {

    CompletableFuture<List<Bucket>> buckets();

    CompletableFuture<BucketTables> find(String bucket);

    /** A time up to which the inventory is known to reflect the journal. Older than the truth is safe. */
    CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf);

    CompletableFuture<JournalSpan> journalSpan(BucketTables tables, Instant asOf);

    /** What would make a table usable that is not. */
    String nextStep(BucketTables tables, TableKind kind);

    static Problem noSuchBucket(String bucket) {
        return ProblemType.BUCKET_NOT_FOUND
                .because("There is no bucket " + Problem.quote(bucket) + ".")
                .withFix("GET /v1/buckets lists the buckets.");
    }
}
