package io.bucketscope.demo;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.question.Planning;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

@Component
@OnSource(Source.DEMO)
final class DemoCatalog implements Catalog {

    private final DemoBuckets buckets;

    DemoCatalog(DemoBuckets buckets) {
        this.buckets = buckets;
    }

    @Override
    public CompletableFuture<List<Bucket>> buckets() {
        return completedFuture(buckets.names().stream()
                .map(name -> new Bucket(name, DemoBuckets.REGION))
                .toList());
    }

    @Override
    public CompletableFuture<BucketTables> find(String bucket) {
        return buckets.get(bucket).thenApply(DemoBuckets.Loaded::tables);
    }

    @Override
    public CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf, Planning planning) {
        return buckets.get(tables.bucket().name()).thenApply(loaded -> Optional.of(loaded.watermark()));
    }

    @Override
    public CompletableFuture<JournalSpan> journalSpan(BucketTables tables, Instant asOf, Planning planning) {
        return buckets.get(tables.bucket().name()).thenApply(loaded -> new JournalSpan(loaded.journalStart(), null));
    }

    @Override
    public String nextStep(BucketTables tables, TableKind kind) {
        throw new IllegalStateException("Every demo table is active");
    }
}
