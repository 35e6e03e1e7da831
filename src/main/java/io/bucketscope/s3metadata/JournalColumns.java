package io.bucketscope.s3metadata;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.aws.AwsClients;
import io.bucketscope.aws.GlueTables;
import io.bucketscope.catalog.MetadataTable;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.engine.Database;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Finds out whether a journal has the columns that came with annotations. AWS does not say that older ones gain them. */
final class JournalColumns {

    private static final List<String> NEWER_COLUMNS = List.of("object_join_key", "annotation");

    private final AwsClients aws;
    private final AsyncCache<List<Object>, List<String>> missing = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .buildAsync();

    JournalColumns(AwsClients aws) {
        this.aws = aws;
    }

    CompletableFuture<Map<TableKind, MetadataTable>> tablesOf(MetadataConfiguration configuration) {
        Map<TableKind, MetadataTable> tables = configuration.tables();
        MetadataTable journal = tables.get(TableKind.JOURNAL);
        if (journal == null || journal.state() != TableState.ACTIVE) {
            return completedFuture(tables);
        }
        return missing.get(
                        List.of(configuration.database(), journal.name()),
                        (key, executor) -> read(configuration, journal.name()))
                .thenApply(columns -> {
                    tables.put(
                            TableKind.JOURNAL,
                            new MetadataTable(journal.name(), journal.state(), journal.error(), columns));
                    return tables;
                });
    }

    /** If Glue will not say, the query is left to find the cause, since Athena's error names it better. */
    private CompletableFuture<List<String>> read(MetadataConfiguration configuration, String table) {
        Database database = configuration.database();
        GlueTables glue = new GlueTables(
                aws, configuration.account(), requireNonNull(database.region()), requireNonNull(database.catalog()));
        return aws.call("glue:GetTable", () -> {
                    Set<String> present =
                            glue.columns(database.namespace(), table).keySet();
                    return NEWER_COLUMNS.stream()
                            .filter(column -> !present.contains(column))
                            .toList();
                })
                .exceptionally(unknown -> configuration.isV1() ? NEWER_COLUMNS : List.of());
    }
}
