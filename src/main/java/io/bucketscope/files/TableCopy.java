package io.bucketscope.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.MetadataTable;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.embedded.EmbeddedFailure;
import io.bucketscope.sql.Sql;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A copy of one S3 Metadata table, as it was found when its files last changed.
 *
 * @param parquet null if it cannot be read
 * @param contents what it holds of each bucket
 */
record TableCopy(
        TableDirectory directory,
        TableKind kind,
        @Nullable ParquetTable parquet,
        @Nullable String error,
        Map<String, Contents> contents) {

    /** Every V1 journal is in this namespace, under a name of its owner's choice. */
    private static final String V1_NAMESPACE = "aws_s3_metadata";

    record Contents(boolean versioned, JournalSpan span, @Nullable Instant newestRow) {}

    static Optional<TableKind> kindOf(TableDirectory directory) {
        return directory.namespace().equals(V1_NAMESPACE)
                ? Optional.of(TableKind.JOURNAL)
                : Arrays.stream(TableKind.values())
                        .filter(kind -> kind.label().equalsIgnoreCase(directory.table()))
                        .findFirst();
    }

    static TableCopy inspect(DuckDb duckDb, TableDirectory directory, TableKind kind) {
        try {
            ParquetTable parquet = new ParquetTable(duckDb, directory, kind.columns());
            try {
                if (kind == TableKind.INVENTORY) {
                    requireEachVersionOnce(duckDb, parquet, directory);
                }
                return new TableCopy(directory, kind, parquet, null, contents(duckDb, parquet, kind));
            } catch (EmbeddedFailure failure) {
                parquet.verify();
                throw new UnreadableTable(
                        directory.withoutRoot(directory.location() + " cannot be read. " + failure.reason()));
            }
        } catch (UnreadableTable unreadable) {
            return new TableCopy(directory, kind, null, unreadable.reason(), Map.of());
        }
    }

    /** The directories that belong together: a namespace's tables, or one V1 journal. */
    String group() {
        return directory.namespace().equals(V1_NAMESPACE) ? directory.location() : directory.namespace();
    }

    /** Whether it is about this bucket. An empty or unreadable table is about whichever bucket its neighbours are. */
    boolean covers(String bucket) {
        return contents.isEmpty() || contents.containsKey(bucket);
    }

    MetadataTable describe(String bucket) {
        if (parquet == null) {
            return new MetadataTable(kind.label(), TableState.FAILED, error, List.of());
        }
        // Files from before annotations existed hold no annotation event, so nothing is missing from them.
        List<String> missing = parquet.missingColumns().stream()
                .filter(column -> !column.equals("annotation"))
                .toList();
        Contents held = contents.get(bucket);
        return new MetadataTable(
                kind.label(), TableState.ACTIVE, null, missing, held == null ? null : held.newestRow());
    }

    private static Map<String, Contents> contents(DuckDb duckDb, ParquetTable parquet, TableKind kind) {
        String versioned = kind == TableKind.ANNOTATION
                ? "false"
                : "bool_or(version_id is not null or coalesce(is_delete_marker, false))";
        String span = kind == TableKind.JOURNAL ? "min(record_timestamp), max(record_timestamp)" : "null, null";
        String newest = kind == TableKind.JOURNAL
                ? "max(greatest(record_timestamp, last_modified_date))"
                : "max(last_modified_date)";
        return duckDb
                .run("select bucket, %s, %s, %s from (%s) where bucket is not null group by bucket"
                        .formatted(versioned, span, newest, parquet.sql()))
                .stream()
                .collect(toMap(
                        row -> requireNonNull(row.get(0)),
                        row -> new Contents(
                                Boolean.parseBoolean(row.get(1)),
                                new JournalSpan(time(row.get(2)), time(row.get(3))),
                                time(row.get(4)))));
    }

    /** Two exports in one directory would count everything twice. Hashes are compared first, because that is quick. */
    private static void requireEachVersionOnce(DuckDb duckDb, ParquetTable parquet, TableDirectory directory) {
        if (duckDb.run("select 1 from (%s) having count(*) > count(distinct hash(bucket, key, version_id))"
                        .formatted(parquet.sql()))
                .isEmpty()) {
            return;
        }
        duckDb.run("select key from (%s) group by bucket, key, version_id having count(*) > 1 limit 1"
                        .formatted(parquet.sql()))
                .forEach(repeated -> {
                    throw new UnreadableTable(
                            directory.location()
                                    + " lists the same version more than once. It must hold one export only, with its version_id column.");
                });
    }

    private static @Nullable Instant time(@Nullable String printed) {
        return printed == null ? null : Sql.readTimestamp(printed);
    }
}
