package io.bucketscope.backend.demo;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.catalog.MetadataTable;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.core.question.ExecutionContext;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

@Component
@OnSource(Source.DEMO)
final class DemoCatalog implements Catalog {

    private final DemoBuckets buckets;
    private final Instant startedAt;

    DemoCatalog(DemoBuckets buckets, Clock clock) {
        this.buckets = buckets;
        this.startedAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    @Override
    public CompletableFuture<List<Bucket>> buckets() {
        return completedFuture(buckets.names().stream()
                .map(name -> new Bucket(name, DemoBuckets.REGION))
                .toList());
    }

    @Override
    public CompletableFuture<BucketTables> find(String bucket) {
        return buckets.get(bucket).thenApply(this::dated);
    }

    @Override
    public CompletableFuture<Optional<Instant>> watermark(
            BucketTables tables, Instant askedMinute, ExecutionContext context) {
        return buckets.get(tables.bucket().name()).thenApply(loaded -> Optional.of(loaded.watermark()));
    }

    @Override
    public CompletableFuture<JournalSpan> journalSpan(
            BucketTables tables, Instant askedMinute, ExecutionContext context) {
        return buckets.get(tables.bucket().name()).thenApply(loaded -> new JournalSpan(loaded.journalStart(), null));
    }

    @Override
    public String nextStep(BucketTables tables, TableKind kind) {
        throw new IllegalStateException("Every demo table is active");
    }

    /** The demo's history ends at start-up, and its inventory lags behind that as S3's does. */
    private BucketTables dated(DemoBuckets.Loaded loaded) {
        BucketTables made = loaded.tables();
        Map<TableKind, MetadataTable> tables = new EnumMap<>(TableKind.class);
        for (TableKind kind : TableKind.values()) {
            Instant end = kind == TableKind.INVENTORY ? loaded.watermark() : startedAt;
            tables.put(kind, new MetadataTable(kind.label(), TableState.ACTIVE, null, List.of(), end));
        }
        return new BucketTables(made.bucket(), made.versioning(), made.database(), tables, null, null);
    }
}
