package io.bucketscope.backend.aws.storagelens;

import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.aws.athena.AthenaSettings;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import software.amazon.awssdk.services.s3control.model.ListStorageLensConfigurationEntry;

/** Finds Storage Lens configurations, which are read and written in their home Region. */
@OnSource(Source.AWS)
record Dashboards(AwsClients aws, AthenaSettings athena) {

    CompletableFuture<List<Dashboard>> all() {
        return matching(id -> true);
    }

    CompletableFuture<Optional<Dashboard>> find(String id) {
        return matching(id::equals).thenApply(found -> found.stream().findFirst());
    }

    /** S3 Control lists one Region at a time, so every Region that the service is set up for is asked. */
    private CompletableFuture<List<Dashboard>> matching(Predicate<String> id) {
        return aws.identity()
                .thenCompose(identity -> Futures.all(athena.regionsBeside(aws.homeRegion()).stream()
                                .map(region -> list(identity.account(), region)))
                        .thenCompose(regions -> Futures.all(regions.stream()
                                .flatMap(List::stream)
                                .distinct()
                                .filter(entry -> id.test(entry.id()))
                                .map(entry -> read(identity.account(), entry)))));
    }

    private CompletableFuture<List<ListStorageLensConfigurationEntry>> list(String account, String region) {
        return aws.call(
                "s3:ListStorageLensConfigurations",
                () ->
                        aws
                                .s3Control(region)
                                .listStorageLensConfigurationsPaginator(list -> list.accountId(account))
                                .stream()
                                .flatMap(page -> page.storageLensConfigurationList().stream())
                                .toList());
    }

    private CompletableFuture<Dashboard> read(String account, ListStorageLensConfigurationEntry entry) {
        return aws.call(
                "s3:GetStorageLensConfiguration",
                () -> new Dashboard(
                        account,
                        entry.homeRegion(),
                        aws.s3Control(entry.homeRegion())
                                .getStorageLensConfiguration(
                                        get -> get.accountId(account).configId(entry.id()))
                                .storageLensConfiguration()));
    }
}
