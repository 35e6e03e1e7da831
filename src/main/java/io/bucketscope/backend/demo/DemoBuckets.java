package io.bucketscope.backend.demo;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.backend.embedded.TableLoader;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.MetadataTable;
import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.core.engine.Database;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.springframework.stereotype.Component;

/** The buckets are made while the rest of the service starts, and a question waits only for its own. */
@Component
@OnSource(Source.DEMO)
final class DemoBuckets {

    static final String REGION = "us-east-1";

    private final Map<String, CompletableFuture<Loaded>> buckets = new LinkedHashMap<>();

    record Loaded(
            BucketTables tables,
            Instant watermark,
            Instant journalStart,
            List<LensReport> reports,
            Map<String, Long> properties) {}

    DemoBuckets(TableLoader loader, Clock clock, Pools pools) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Executor maker = pools.pool("demo", 2);
        for (Story story : List.of(new MediaStory(now), new LogsStory(now), new LakeStory(now))) {
            buckets.put(story.bucket.name(), CompletableFuture.supplyAsync(() -> load(story, loader), maker));
        }
    }

    Set<String> names() {
        return buckets.keySet();
    }

    CompletableFuture<Loaded> get(String bucket) {
        return Objects.requireNonNullElseGet(buckets.get(bucket), () -> failedFuture(Catalog.noSuchBucket(bucket)));
    }

    private static Loaded load(Story story, TableLoader loader) {
        Story.Told told = story.tell();
        String name = story.bucket.name();
        Database database = Database.embedded("b_" + name);
        Map<TableKind, MetadataTable> tables = new EnumMap<>(TableKind.class);
        for (TableKind kind : TableKind.values()) {
            loader.load(
                    database,
                    kind.label(),
                    TableColumn.embeddedTypes(kind.columns()),
                    told.tables().rows(kind));
            tables.put(kind, MetadataTable.of(kind, TableState.ACTIVE));
        }
        return new Loaded(
                new BucketTables(new Bucket(name, REGION), story.bucket.versioning(), database, tables, null, null),
                told.watermark(),
                told.journalStart(),
                told.reports(),
                story.properties());
    }
}
