package io.bucketscope.setup;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.change.Plan;
import io.bucketscope.engine.Lookups;
import io.bucketscope.engine.Payer;
import io.bucketscope.engine.Threads;
import io.bucketscope.s3metadata.MetadataChange;
import io.bucketscope.s3metadata.WantedMetadata;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The demo and files have no AWS account. They can say what would change, and refuse to change it. */
@Component
@OnSource({Source.DEMO, Source.FILES})
final class LocalAccount implements Account {

    private final Source source;
    private final Catalog catalog;
    private final LensCatalog lenses;
    private final Lookups lookups;
    private final Executor checker = Threads.pool("checks", 1);

    LocalAccount(Source source, Catalog catalog, LensCatalog lenses, Lookups lookups) {
        this.source = source;
        this.catalog = catalog;
        this.lenses = lenses;
        this.lookups = lookups;
    }

    @Override
    public CompletableFuture<Plan> metadata(String bucket, WantedMetadata wanted) {
        return catalog.find(bucket)
                .thenApply(tables -> new Plan(
                        MetadataChange.between(tables, null, wanted).stream()
                                .map(change -> new Plan.Step(
                                        change.describe(),
                                        change.billing(),
                                        () -> failedFuture(source.cannot("change a bucket's configuration"))))
                                .toList(),
                        List.of()));
    }

    @Override
    public CompletableFuture<Plan> lensExport(String id) {
        return lenses.configurations().thenApply(all -> {
            if (all.stream().noneMatch(configuration -> configuration.id().equals(id))) {
                throw source.cannot("create a Storage Lens configuration");
            }
            return Plan.nothingToDo("It exports to tables already.");
        });
    }

    @Override
    public CompletableFuture<Plan> catalog(@Nullable String region) {
        return completedFuture(Plan.nothingToDo("The embedded engine needs no Glue catalog."));
    }

    @Override
    public CompletableFuture<List<Check>> check(@Nullable String bucket, Payer payer) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Checklist list = new Checklist();
                    list.judge(
                            "source",
                            Optional.of(source),
                            used -> Check.pass("source", "The source '" + used.label() + "' needs no AWS account."));
                    Optional<BucketTables> tables = list.step(
                            "bucket-configuration",
                            Optional.ofNullable(bucket),
                            catalog::find,
                            found -> Check.pass(
                                    "bucket-configuration",
                                    "Its tables are in "
                                            + found.requireDatabase().namespace() + "."));
                    list.tables(tables, true, catalog, lookups, payer);
                    list.step("lens", Optional.of(new LensCheck(lenses)), LensCheck::run, check -> check);
                    return list.checks();
                },
                checker);
    }

    @Override
    public CompletableFuture<Deployment> deployment() {
        return completedFuture(
                new Deployment("aws", "<account>", List.of(Deployment.Site.unread("<region>", Deployment.WORKGROUP))));
    }
}
