package io.bucketscope.setup;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.athena.AthenaEngine;
import io.bucketscope.athena.AthenaSettings;
import io.bucketscope.aws.AwsClients;
import io.bucketscope.change.Plan;
import io.bucketscope.engine.Futures;
import io.bucketscope.engine.Payer;
import io.bucketscope.engine.Threads;
import io.bucketscope.s3metadata.MetadataWriter;
import io.bucketscope.s3metadata.WantedMetadata;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import io.bucketscope.storagelens.LensExports;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
@OnSource(Source.AWS)
final class AwsAccount implements Account {

    private final AwsClients aws;
    private final AthenaEngine athena;
    private final AthenaSettings settings;
    private final MetadataWriter metadata;
    private final LensExports lensExports;
    private final AwsChecks checks;
    private final Executor checkers = Threads.pool("checks", 2);

    AwsAccount(
            AwsClients aws,
            AthenaEngine athena,
            AthenaSettings settings,
            MetadataWriter metadata,
            LensExports lensExports,
            AwsChecks checks) {
        this.aws = aws;
        this.athena = athena;
        this.settings = settings;
        this.metadata = metadata;
        this.lensExports = lensExports;
        this.checks = checks;
    }

    @Override
    public CompletableFuture<Plan> metadata(String bucket, WantedMetadata wanted) {
        return metadata.plan(bucket, wanted);
    }

    @Override
    public CompletableFuture<Plan> lensExport(String id) {
        return lensExports.plan(id);
    }

    @Override
    public CompletableFuture<Plan> catalog(@Nullable String region) {
        return aws.identity()
                .thenCompose(identity ->
                        new GlueCatalog(aws, identity, requireNonNullElse(region, aws.homeRegion())).plan());
    }

    @Override
    public CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer) {
        return CompletableFuture.supplyAsync(() -> checks.run(bucket, payer), checkers);
    }

    @Override
    public CompletableFuture<Deployment> deployment() {
        return aws.identity()
                .thenCombine(
                        Futures.all(settings.regionsBeside(aws.homeRegion()).stream()
                                .map(this::site)),
                        (identity, sites) -> new Deployment(identity.partition(), identity.account(), sites));
    }

    /** The policy is most needed when the role may not even read the workgroup. */
    private CompletableFuture<Deployment.Site> site(String region) {
        return athena.workgroup(region)
                .thenApply(workgroup -> new Deployment.Site(
                        region,
                        workgroup.name(),
                        workgroup.managed() ? null : workgroup.location(),
                        workgroup.kmsKey()))
                .exceptionally(unreadable -> Deployment.Site.unread(
                        region, settings.findWorkgroupIn(region).orElse(Deployment.WORKGROUP)));
    }
}
