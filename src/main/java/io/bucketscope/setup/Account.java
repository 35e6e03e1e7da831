package io.bucketscope.setup;

import io.bucketscope.change.Plan;
import io.bucketscope.engine.Payer;
import io.bucketscope.s3metadata.WantedMetadata;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What can be set up and checked on a source. None of the methods blocks. */
interface Account {

    CompletableFuture<Plan> metadata(String bucket, WantedMetadata wanted);

    CompletableFuture<Plan> lensExport(String id);

    /** @param region null for the service's own */
    CompletableFuture<Plan> catalog(@Nullable String region);

    CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer);

    CompletableFuture<Deployment> deployment();
}
