package io.bucketscope.admin.setup;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.aws.athena.AthenaEngine;
import io.bucketscope.backend.aws.athena.AthenaSettings;
import io.bucketscope.backend.aws.s3metadata.MetadataWriter;
import io.bucketscope.backend.aws.s3metadata.WantedMetadata;
import io.bucketscope.backend.aws.storagelens.LensExports;
import io.bucketscope.base.change.ChangeSteps;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.engine.Payer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

@OnSource(Source.AWS)
final class AwsAccount implements Account {

    private final AwsClients aws;
    private final AthenaEngine athena;
    private final AthenaSettings settings;
    private final MetadataWriter metadata;
    private final LensExports lensExports;
    private final AwsChecks checks;
    private final Executor checkers;

    AwsAccount(
            AwsClients aws,
            AthenaEngine athena,
            AthenaSettings settings,
            MetadataWriter metadata,
            LensExports lensExports,
            AwsChecks checks,
            Pools pools) {
        this.checkers = pools.pool("checks", 2);
        this.aws = aws;
        this.athena = athena;
        this.settings = settings;
        this.metadata = metadata;
        this.lensExports = lensExports;
        this.checks = checks;
    }

    @Override
    public CompletableFuture<ChangeSteps> metadata(String bucket, WantedMetadata wanted) {
        return metadata.steps(bucket, wanted);
    }

    @Override
    public CompletableFuture<ChangeSteps> lensExport(String id) {
        return lensExports.steps(id);
    }

    @Override
    public CompletableFuture<ChangeSteps> catalog(@Nullable String region) {
        return aws.identity()
                .thenCompose(identity ->
                        new GlueCatalog(aws, identity, requireNonNullElse(region, aws.homeRegion())).steps());
    }

    @Override
    public CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer) {
        return CompletableFuture.supplyAsync(() -> checks.run(bucket, payer), checkers);
    }

    @Override
    public CompletableFuture<Installation> installation() {
        return aws.identity()
                .thenCombine(
                        Futures.all(settings.regionsBeside(aws.homeRegion()).stream()
                                .map(this::site)),
                        (identity, sites) -> new Installation(identity.partition(), identity.account(), sites));
    }

    /** Uses placeholders if the workgroup cannot be read, since a role without rights needs the policy most. */
    private CompletableFuture<Installation.Site> site(String region) {
        return athena.workgroup(aws.in(region))
                .thenApply(workgroup -> new Installation.Site(
                        region,
                        workgroup.name(),
                        workgroup.managed() ? null : workgroup.location(),
                        workgroup.kmsKey()))
                .exceptionally(unreadable -> Installation.Site.unread(
                        region, settings.findWorkgroupIn(region).orElse(Installation.WORKGROUP)));
    }
}
