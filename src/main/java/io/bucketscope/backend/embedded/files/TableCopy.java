package io.bucketscope.backend.embedded.files;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.core.catalog.MetadataTable;
import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A copy of one S3 Metadata table, as it was found when its files last changed.
 *
 * @param parquet null if it cannot be read
 * @param rows what it holds of each bucket
 */
record TableCopy(
        TableDirectory directory,
        TableKind kind,
        @Nullable ParquetTable parquet,
        @Nullable String error,
        Map<String, BucketRows> rows) {

    static Optional<TableKind> kindOf(String namespace, String table) {
        return namespace.equals(Folder.V1_NAMESPACE)
                ? Optional.of(TableKind.JOURNAL)
                : Arrays.stream(TableKind.values())
                        .filter(kind -> kind.label().equalsIgnoreCase(table))
                        .findFirst();
    }

    static TableCopy inspect(DuckDb duckDb, TableDirectory directory) {
        TableKind kind = kindOf(directory.namespace(), directory.table()).orElseThrow();
        try {
            ParquetTable parquet = new ParquetTable(duckDb, directory, kind.columns());
            requireOneExport(parquet, directory, kind);
            return new TableCopy(directory, kind, parquet, null, BucketRows.byBucket(parquet, kind));
        } catch (UnreadableTable unreadable) {
            return new TableCopy(directory, kind, null, unreadable.reason(), Map.of());
        }
    }

    /** Whether it is about this bucket. An empty or unreadable table counts for every bucket in its folder. */
    boolean covers(String bucket) {
        return rows.isEmpty() || rows.containsKey(bucket);
    }

    MetadataTable describe(String bucket) {
        BucketRows held = rows.get(bucket);
        if (held == null) {
            return new MetadataTable(
                    kind.label(),
                    parquet == null ? TableState.FAILED : TableState.ACTIVE,
                    error,
                    List.of(),
                    null,
                    null);
        }
        List<String> missing = kind.columns().stream()
                .map(TableColumn::name)
                .filter(held.missingColumns()::contains)
                .toList();
        return new MetadataTable(kind.label(), TableState.ACTIVE, null, missing, held.newestRow(), null);
    }

    /** Two exports in one directory would count everything twice. A journal's records may repeat, and count once. */
    private static void requireOneExport(ParquetTable parquet, TableDirectory directory, TableKind kind) {
        String oneExport = " more than once. It must hold one export only.";
        if (kind == TableKind.INVENTORY && parquet.hasDuplicates("bucket, key, version_id")) {
            boolean lacksVersionId = parquet.lacksAnyOf(Set.of("version_id"));
            throw new UnreadableTable(directory.location()
                    + (lacksVersionId
                            ? " lists a key more than once, and lacks the column version_id that tells its versions"
                                    + " apart. It must hold one export only, with that column."
                            : " lists the same version" + oneExport));
        }
        if (kind == TableKind.ANNOTATION && parquet.hasDuplicates("bucket, object_key, object_join_key, name")) {
            throw new UnreadableTable(directory.location() + " lists the same annotation" + oneExport);
        }
    }
}
