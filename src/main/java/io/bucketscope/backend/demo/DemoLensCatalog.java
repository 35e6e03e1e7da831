package io.bucketscope.backend.demo;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.bucketscope.backend.embedded.TableLoader;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.LensConfiguration;
import io.bucketscope.core.catalog.LensFeature;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.LensTables;
import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.core.engine.Database;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One Storage Lens configuration over the demo buckets. Some of the advanced tier is off, as it is in most accounts. */
@Component
@OnSource(Source.DEMO)
final class DemoLensCatalog implements LensCatalog {

    private static final LensConfiguration CONFIGURATION = LensConfiguration.of(
            LensTables.EXAMPLE,
            DemoBuckets.REGION,
            true,
            Set.of(
                    LensFeature.ACTIVITY,
                    LensFeature.COST_OPTIMIZATION,
                    LensFeature.PREFIXES,
                    LensFeature.EXPANDED_PREFIXES));
    private static final Database DATABASE = Database.embedded("lens_" + LensTables.EXAMPLE + "_exp");

    private final CompletableFuture<LensTables> tables;

    DemoLensCatalog(DemoBuckets buckets, TableLoader loader) {
        tables = Futures.all(buckets.names().stream().map(buckets::get)).thenApply(loaded -> {
            for (LensTableKind kind : LensTableKind.values()) {
                List<TableColumn> columns = kind.columns();
                loader.load(
                        DATABASE,
                        kind.label(),
                        TableColumn.embeddedTypes(columns),
                        loaded.stream()
                                .flatMap(bucket -> bucket.reports().stream()
                                        .flatMap(report -> rows(kind, report, bucket.properties())))
                                .map(row -> columns.stream()
                                        .map(column -> cell(column, row))
                                        .toList()));
            }
            return new LensTables(CONFIGURATION, DATABASE, EnumSet.allOf(LensTableKind.class), "/");
        });
    }

    @Override
    public CompletableFuture<List<LensConfiguration>> configurations() {
        return completedFuture(List.of(CONFIGURATION));
    }

    @Override
    public CompletableFuture<LensTables> find(String id) {
        return id.equals(CONFIGURATION.id()) ? tables : failedFuture(LensCatalog.noSuchConfiguration(id));
    }

    private static Stream<Map<String, Object>> rows(
            LensTableKind kind, LensReport report, Map<String, Long> properties) {
        return switch (kind) {
            case DEFAULT_STORAGE_METRICS, EXPANDED_PREFIXES_STORAGE_METRICS -> report.storage();
            case DEFAULT_ACTIVITY_METRICS, EXPANDED_PREFIXES_ACTIVITY_METRICS -> report.activity();
            case BUCKET_PROPERTY_METRICS -> {
                Map<String, Long> all = new HashMap<>(properties);
                kind.columns().stream()
                        .map(TableColumn::name)
                        .filter(name -> name.matches(".*(bucket|lifecycle_rule)_count"))
                        .forEach(name -> all.putIfAbsent(name, 0L));
                yield Stream.of(report.row(new LensReport.Group("", ""), all));
            }
        };
    }

    private static @Nullable Object cell(TableColumn column, Map<String, Object> row) {
        Object value = row.get(column.name());
        return column.type() == TableColumn.Type.BYTES && value instanceof Long bytes
                ? BigDecimal.valueOf(bytes)
                : value;
    }
}
