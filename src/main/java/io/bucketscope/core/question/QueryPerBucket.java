package io.bucketscope.core.question;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One query for each bucket. Athena cannot reach across Regions, and one table that cannot be read would fail a union.
 *
 * @param locate finds a bucket's tables, and is called again if their files are replaced
 */
public record QueryPerBucket<F>(
        List<String> buckets,
        Function<String, CompletableFuture<F>> locate,
        BiFunction<String, F, CompletableFuture<Query>> prepare)
        implements Queries {}
