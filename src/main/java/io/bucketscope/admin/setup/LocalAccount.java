package io.bucketscope.admin.setup;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.admin.setup.Check.Verdict;
import io.bucketscope.backend.aws.s3metadata.MetadataChange;
import io.bucketscope.backend.aws.s3metadata.WantedMetadata;
import io.bucketscope.base.change.ChangeSteps;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.engine.Lookups;
import io.bucketscope.core.engine.Payer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The demo and files have no AWS account. They can say what would change, and refuse to change it. */
@OnSource({Source.DEMO, Source.FILES})
final class LocalAccount implements Account {

    private final Source source;
    private final Catalog catalog;
    private final LensCatalog lenses;
    private final Lookups lookups;
    private final Executor checker;

    LocalAccount(Source source, Catalog catalog, LensCatalog lenses, Lookups lookups, Pools pools) {
        this.checker = pools.pool("checks", 1);
        this.source = source;
        this.catalog = catalog;
        this.lenses = lenses;
        this.lookups = lookups;
    }

    @Override
    public CompletableFuture<ChangeSteps> metadata(String bucket, WantedMetadata wanted) {
        return catalog.find(bucket)
                .thenApply(tables -> new ChangeSteps(
                        MetadataChange.between(tables, null, wanted).stream()
                                .map(change -> new ChangeSteps.Step(
                                        change.describe(),
                                        change.billing(),
                                        () -> failedFuture(source.cannot("change a bucket's configuration"))))
                                .toList(),
                        List.of()));
    }

    @Override
    public CompletableFuture<ChangeSteps> lensExport(String id) {
        return lenses.configurations().thenApply(all -> {
            if (all.stream().noneMatch(configuration -> configuration.id().equals(id))) {
                throw source.cannot("create a Storage Lens configuration");
            }
            return ChangeSteps.nothingToDo("It exports to tables already.");
        });
    }

    @Override
    public CompletableFuture<ChangeSteps> catalog(@Nullable String region) {
        return completedFuture(ChangeSteps.nothingToDo("The embedded engine needs no Glue catalog."));
    }

    @Override
    public CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer) {
        return CompletableFuture.supplyAsync(() -> runChecks(bucket, payer), checker);
    }

    @Override
    public CompletableFuture<Installation> installation() {
        return completedFuture(new Installation(
                "aws", "<account>", List.of(Installation.Site.unread("<region>", Installation.WORKGROUP))));
    }

    private List<Check> runChecks(@Nullable String bucket, Payer payer) {
        Checklist list = new Checklist();
        list.judge(
                "source",
                Optional.of(source),
                used -> Verdict.pass("The source '" + used.label() + "' needs no AWS account."));
        Optional<BucketTables> tables = list.step(
                "bucket-configuration",
                Optional.ofNullable(bucket),
                catalog::find,
                found -> Verdict.pass(
                        "Its tables are in " + found.requireDatabase().namespace() + "."));
        list.checkTables(tables, true, catalog, lookups, payer);
        list.step("lens", Optional.of(new LensCheck(lenses)), LensCheck::run, verdict -> verdict);
        return list.checks();
    }
}
