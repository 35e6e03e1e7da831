package io.bucketscope.demo;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.MetadataTable;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.embedded.TableLoader;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.Threads;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.springframework.stereotype.Component;

/** The buckets are made while the rest of the service starts, and a question waits only for its own. */
@Component
@OnSource(Source.DEMO)
final class DemoCatalog implements Catalog {

    private static final String REGION = "us-east-1";

    private final Map<String, CompletableFuture<Loaded>> buckets = new LinkedHashMap<>();

    private record Loaded(BucketTables tables, Instant watermark, Instant journalStart) {}

    DemoCatalog(TableLoader loader, Clock clock) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        ExecutorService maker = Threads.pool("demo", 1);
        for (Story story : List.of(new MediaStory(now), new LakeStory(now), new LogsStory(now))) {
            buckets.put(story.bucket.name(), CompletableFuture.supplyAsync(() -> load(story.tell(), loader), maker));
        }
        maker.shutdown();
    }

    private static Loaded load(Story.Told told, TableLoader loader) {
        String name = told.bucket().name();
        Database database = Database.embedded("b_" + name);
        Map<TableKind, MetadataTable> tables = new EnumMap<>(TableKind.class);
        for (TableKind kind : TableKind.values()) {
            loader.load(
                    database, kind.label(), kind.embeddedTypes(), told.tables().rows(kind));
            tables.put(kind, MetadataTable.of(kind, TableState.ACTIVE));
        }
        return new Loaded(
                new BucketTables(new Bucket(name, REGION), told.bucket().versioning(), database, tables, null),
                told.watermark(),
                told.journalStart());
    }

    @Override
    public CompletableFuture<List<Bucket>> buckets() {
        return completedFuture(
                buckets.keySet().stream().map(name -> new Bucket(name, REGION)).toList());
    }

    @Override
    public CompletableFuture<BucketTables> find(String bucket) {
        return loaded(bucket).thenApply(Loaded::tables);
    }

    @Override
    public CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf) {
        return loaded(tables.bucket().name()).thenApply(loaded -> Optional.of(loaded.watermark()));
    }

    @Override
    public CompletableFuture<JournalSpan> journalSpan(BucketTables tables, Instant asOf) {
        return loaded(tables.bucket().name()).thenApply(loaded -> new JournalSpan(loaded.journalStart(), null));
    }

    @Override
    public String nextStep(BucketTables tables, TableKind kind) {
        throw new IllegalStateException("Every demo table is active");
    }

    private CompletableFuture<Loaded> loaded(String bucket) {
        return Objects.requireNonNullElseGet(buckets.get(bucket), () -> failedFuture(Catalog.noSuchBucket(bucket)));
    }
}
