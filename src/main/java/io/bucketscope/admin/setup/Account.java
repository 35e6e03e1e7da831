package io.bucketscope.admin.setup;

import io.bucketscope.backend.aws.s3metadata.WantedMetadata;
import io.bucketscope.base.change.ChangeSteps;
import io.bucketscope.core.engine.Payer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What can be set up and checked on a source. None of the methods blocks. */
interface Account {

    CompletableFuture<ChangeSteps> metadata(String bucket, WantedMetadata wanted);

    CompletableFuture<ChangeSteps> lensExport(String id);

    /** @param region null for the service's own */
    CompletableFuture<ChangeSteps> catalog(@Nullable String region);

    CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer);

    CompletableFuture<Installation> installation();
}
