package io.bucketscope.backend.embedded.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.backend.embedded.FileDatabases;
import io.bucketscope.backend.embedded.FileView;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.LensConfiguration;
import io.bucketscope.core.catalog.LensFeature;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.LensTables;
import io.bucketscope.core.engine.Database;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Storage Lens tables in one folder. Which features were enabled is inferred from their rows. */
final class LensFolder implements FolderContents {

    static final Naming NAMING = new Naming(
            "lens_", "_exp", (namespace, table) -> LensTableKind.named(table).isPresent());

    private static final Set<String> DIMENSIONS =
            Set.of("aws_account_id", "aws_region", "storage_class", "record_value");

    private final Folder folder;
    private final Map<LensTableKind, ParquetTable> tables = new EnumMap<>(LensTableKind.class);
    private final Map<String, Set<LensFeature>> featuresById = new HashMap<>();
    private final Map<String, Map<LensTableKind, Set<String>>> missingById = new HashMap<>();
    private @Nullable Problem failure;
    private @Nullable Database database;

    /** Makes one whose files have not been read. */
    LensFolder(Folder folder) {
        this.folder = folder;
    }

    static LensFolder inspect(DuckDb duckDb, FileDatabases databases, Folder folder) {
        LensFolder lens = new LensFolder(folder);
        for (TableDirectory directory : folder.tables()) {
            try {
                lens.add(duckDb, directory);
            } catch (UnreadableTable unreadable) {
                lens.failure = unreadable.asProblem();
            }
        }
        if (lens.failure == null && !lens.subjectsInRows().isEmpty()) {
            lens.publish(databases);
        }
        return lens;
    }

    @Override
    public Folder folder() {
        return folder;
    }

    @Override
    public Set<String> subjectsInRows() {
        return featuresById.keySet();
    }

    LensConfiguration configuration(String id) {
        return LensConfiguration.of(id, null, true, featuresById.getOrDefault(id, Set.of()));
    }

    LensTables tables(String id) {
        if (database == null) {
            throw failure != null
                    ? failure
                    : ProblemType.NO_LENS_REPORT
                            .because("The files in " + folder.name() + " have no rows.")
                            .withFix("Copy the tables again once Storage Lens has delivered a report.");
        }
        return new LensTables(
                configuration(id), database, tables.keySet(), "/", missingById.getOrDefault(id, Map.of()));
    }

    private void add(DuckDb duckDb, TableDirectory directory) {
        LensTableKind kind = LensTableKind.named(directory.table()).orElseThrow();
        ParquetTable table = new ParquetTable(duckDb, directory, kind.columns());
        table.parts().forEach(part -> recordConfigurations(table, kind, part));
        // If a dimension is missing, equal rows need not be duplicates.
        if (table.lacksAnyOf(DIMENSIONS)) {
            table.verify();
        } else if (table.hasDuplicates(kind.columns().stream()
                .map(column -> DuckDb.name(column.name()))
                .collect(joining(", ")))) {
            throw new UnreadableTable(directory.location()
                    + " has the same row more than once. It must hold each day's report only once.");
        }
        tables.put(kind, table);
    }

    private void recordConfigurations(ParquetTable table, LensTableKind kind, ParquetTable.Part part) {
        List<Map.Entry<LensFeature, String>> signs = List.copyOf(signsIn(kind).entrySet());
        String seen =
                signs.stream().map(sign -> ", bool_or(" + sign.getValue() + ")").collect(joining());
        for (List<@Nullable String> row :
                table.query("select configuration_id%s from (%s) where configuration_id is not null group by 1"
                        .formatted(seen, part.sql()))) {
            String id = requireNonNull(row.get(0));
            Set<LensFeature> features = featuresById.computeIfAbsent(id, unused -> EnumSet.noneOf(LensFeature.class));
            IntStream.range(0, signs.size())
                    .filter(i -> Boolean.parseBoolean(row.get(i + 1)))
                    .forEach(i -> features.add(signs.get(i).getKey()));
            missingById
                    .computeIfAbsent(id, unused -> new EnumMap<>(LensTableKind.class))
                    .computeIfAbsent(kind, unused -> new HashSet<>())
                    .addAll(part.missingColumns());
        }
    }

    private void publish(FileDatabases databases) {
        Map<String, FileView> views = new HashMap<>();
        tables.forEach((kind, table) -> views.put(kind.label(), table.view()));
        database = databases.publish(
                "lens " + folder.name(),
                folder.name(),
                views,
                new CopiedFiles(List.of(folder), List.copyOf(tables.values())));
    }

    /** For each feature, an SQL condition that some row meets if the feature was enabled. */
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
