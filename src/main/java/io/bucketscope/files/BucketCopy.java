package io.bucketscope.files;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.MetadataTable;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.catalog.Versioning;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.engine.Database;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The copies that are about one bucket. */
record BucketCopy(String name, List<TableCopy> copies) {

    static Map<String, BucketCopy> group(Collection<TableCopy> all) {
        Map<String, List<TableCopy>> byBucket = new TreeMap<>();
        all.stream().collect(groupingBy(TableCopy::group)).forEach((group, copies) -> {
            Set<String> names = copies.stream()
                    .flatMap(copy -> copy.contents().keySet().stream())
                    .collect(toSet());
            // Tables that are empty or unreadable do not give the bucket's name, so their directory must.
            for (String name : names.isEmpty() ? Set.of(group.replaceFirst("^b_|.*/", "")) : names) {
                copies.stream()
                        .filter(copy -> copy.covers(name))
                        .forEach(byBucket.computeIfAbsent(name, unused -> new ArrayList<>())::add);
            }
        });
        return byBucket.entrySet().stream()
                .collect(toMap(Map.Entry::getKey, bucket -> new BucketCopy(bucket.getKey(), bucket.getValue())));
    }

    /** Makes the views through which questions read this bucket. */
    BucketTables publish(DuckDb duckDb) {
        Database database = Database.embedded(namespace());
        Map<TableKind, MetadataTable> tables = new EnumMap<>(TableKind.class);

        copies.stream()
                .collect(groupingBy(TableCopy::kind))
                .forEach((kind, ofKind) -> tables.put(kind, publish(duckDb, database, kind, ofKind)));
        boolean versioned = contents().anyMatch(TableCopy.Contents::versioned);
        return new BucketTables(
                new Bucket(name, null),
                versioned ? Versioning.ENABLED : Versioning.NEVER_ENABLED,
                database,
                tables,
                null);
    }

    JournalSpan journalSpan() {
        return contents()
                .map(TableCopy.Contents::span)
                .filter(span -> span.start() != null)
                .findFirst()
                .orElse(new JournalSpan(null, null));
    }

    boolean isNamedByItsRows() {
        return contents().findAny().isPresent();
    }

    /** The directory's name, unless that does not tell this bucket from others. */
    String namespace() {
        TableCopy first = copies.get(0);
        String namespace = first.directory().namespace();
        return namespace.equals("b_" + name.replace('.', '_')) ? namespace : namespace + "/" + name;
    }

    private MetadataTable publish(DuckDb duckDb, Database database, TableKind kind, List<TableCopy> ofKind) {
        if (ofKind.size() > 1) {
            String places = ofKind.stream()
                    .map(copy -> copy.directory().location())
                    .sorted()
                    .collect(joining(" and "));
            return new MetadataTable(
                    kind.label(), TableState.FAILED, "It is in both " + places + ". Keep one.", List.of());
        }
        TableCopy copy = ofKind.get(0);
        ParquetTable parquet = copy.parquet();
        if (parquet != null) {
            String rows = copy.contents().size() > 1
                    ? "select * from (%s) where bucket = %s".formatted(parquet.sql(), DuckDb.literal(name))
                    : parquet.sql();
            duckDb.createView(
                    database,
                    kind.label(),
                    new DuckDb.FileView(rows, copy.directory().paths()));
        }
        return copy.describe(name);
    }

    private Stream<TableCopy.Contents> contents() {
        return copies.stream().map(copy -> copy.contents().get(name)).filter(Objects::nonNull);
    }
}
