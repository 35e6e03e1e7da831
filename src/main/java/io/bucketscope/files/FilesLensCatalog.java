package io.bucketscope.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensConfiguration;
import io.bucketscope.catalog.LensFeature;
import io.bucketscope.catalog.LensTableKind;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.Threads;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Copies of Storage Lens tables. They do not say which metrics were on, so one that was off is as NULL as the copy has it. */
@Component
@OnSource(Source.FILES)
final class FilesLensCatalog implements LensCatalog {

    private final Path root;
    private final DuckDb duckDb;
    /** The one thread that changes the map below. */
    private final Executor scanner = Threads.pool("lens-files", 1);

    private final Map<List<TableDirectory>, List<LensTables>> published = new HashMap<>();

    FilesLensCatalog(FilesSettings settings, DuckDb duckDb) {
        this.root = settings.root();
        this.duckDb = duckDb;
    }

    @Override
    public CompletableFuture<List<LensConfiguration>> configurations() {
        return CompletableFuture.supplyAsync(
                () -> refresh().stream().map(LensTables::configuration).toList(), scanner);
    }

    @Override
    public CompletableFuture<LensTables> find(String id) {
        return CompletableFuture.supplyAsync(
                () -> refresh().stream()
                        .filter(lens -> lens.configuration().id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> LensCatalog.noSuchConfiguration(id)),
                scanner);
    }

    private List<LensTables> refresh() {
        Collection<List<TableDirectory>> namespaces = TableDirectory.scan(root).stream()
                .filter(directory -> LensTableKind.named(directory.table()).isPresent())
                .collect(groupingBy(TableDirectory::namespace))
                .values();
        published.keySet().retainAll(namespaces);
        try {
            return namespaces.stream()
                    .flatMap(directories -> published.computeIfAbsent(directories, this::publish).stream())
                    .toList();
        } catch (UnreadableTable unreadable) {
            throw unreadable.asProblem();
        }
    }

    private List<LensTables> publish(List<TableDirectory> directories) {
        Database database = Database.embedded(directories.get(0).namespace());
        Set<LensTableKind> kinds = EnumSet.noneOf(LensTableKind.class);
        Map<String, Set<LensFeature>> featuresById = new TreeMap<>();
        duckDb.drop(database);
        for (TableDirectory directory : directories) {
            LensTableKind kind = LensTableKind.named(directory.table()).orElseThrow();
            ParquetTable table = new ParquetTable(duckDb, directory, kind.columns());
            table.verify();
            duckDb.createView(database, kind.label(), new DuckDb.FileView(table.sql(), directory.paths()));
            kinds.add(kind);
            List<Map.Entry<LensFeature, String>> signs =
                    List.copyOf(signsIn(kind).entrySet());
            String seen = signs.stream()
                    .map(sign -> ", bool_or(" + sign.getValue() + ")")
                    .collect(joining());
            for (List<@Nullable String> row :
                    duckDb.run("select configuration_id%s from (%s) where configuration_id is not null group by 1"
                            .formatted(seen, table.sql()))) {
                Set<LensFeature> features = featuresById.computeIfAbsent(
                        requireNonNull(row.get(0)), id -> EnumSet.noneOf(LensFeature.class));
                IntStream.range(0, signs.size())
                        .filter(i -> Boolean.parseBoolean(row.get(i + 1)))
                        .forEach(i -> features.add(signs.get(i).getKey()));
            }
        }
        return featuresById.entrySet().stream()
                .map(lens -> new LensTables(
                        LensConfiguration.of(lens.getKey(), null, true, lens.getValue()), database, kinds, "/"))
                .toList();
    }

    /** What in a table's rows shows that a feature was on. */
    private static Map<LensFeature, String> signsIn(LensTableKind kind) {
        return switch (kind) {
            case DEFAULT_STORAGE_METRICS -> Map.of(LensFeature.PREFIXES, "record_type = 'PREFIX'");
            case DEFAULT_ACTIVITY_METRICS ->
                Map.of(LensFeature.ACTIVITY, "true", LensFeature.STATUS_CODES, "forbidden_error_403_count is not null");
            case BUCKET_PROPERTY_METRICS ->
                Map.of(
                        LensFeature.COST_OPTIMIZATION, "transition_lifecycle_rule_count is not null",
                        LensFeature.DATA_PROTECTION, "same_region_replication_rule_count is not null");
            case EXPANDED_PREFIXES_STORAGE_METRICS, EXPANDED_PREFIXES_ACTIVITY_METRICS ->
                Map.of(LensFeature.EXPANDED_PREFIXES, "true");
        };
    }
}
