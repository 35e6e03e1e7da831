package io.bucketscope.backend.embedded.files;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.backend.embedded.FileView;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.catalog.MetadataTable;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.core.engine.Database;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The copies that are about one bucket. */
record BucketCopy(String name, List<BucketFolder> folders) {

    /** @param sql selects this bucket's rows */
    record Table(ParquetTable parquet, String sql, BucketRows rows) {}

    Bucket bucket() {
        Set<String> regions = rows().flatMap(rows -> rows.regions().stream()).collect(toSet());
        return new Bucket(name, regions.size() == 1 ? regions.iterator().next() : null);
    }

    BucketTables describe(Database database) {
        Map<TableKind, MetadataTable> tables = new EnumMap<>(TableKind.class);
        copies().forEach(copy -> tables.put(copy.kind(), isOnly(copy) ? copy.describe(name) : ambiguous(copy.kind())));
        return new BucketTables(bucket(), versioning(), database, tables, null, null);
    }

    /** Through which questions read this bucket. */
    Map<String, FileView> views() {
        Map<String, FileView> views = new HashMap<>();
        copies().filter(this::isOnly).forEach(copy -> {
            ParquetTable parquet = copy.parquet();
            if (parquet != null) {
                views.put(
                        copy.kind().label(),
                        new FileView(sqlOf(copy, parquet), copy.directory().paths()));
            }
        });
        return views;
    }

    /** Empty unless it can be read and has rows. */
    Optional<Table> table(TableKind kind) {
        return copies().filter(copy -> copy.kind() == kind && isOnly(copy))
                .findFirst()
                .flatMap(copy -> Optional.ofNullable(copy.parquet())
                        .flatMap(parquet -> Optional.ofNullable(copy.rows().get(name))
                                .map(rows -> new Table(parquet, sqlOf(copy, parquet), rows))));
    }

    JournalSpan journalSpan() {
        return rows().map(BucketRows::span)
                .filter(span -> span.start() != null)
                .findFirst()
                .orElse(new JournalSpan(null, null));
    }

    /** The directory's name, unless that does not tell this bucket from others. */
    String namespace() {
        String namespace = folders.get(0).folder().tables().get(0).namespace();
        return namespace.equals(BucketFolder.NAMING.folderOf(name)) ? namespace : namespace + "/" + name;
    }

    Stream<ParquetTable> parquets() {
        return copies().map(TableCopy::parquet).filter(Objects::nonNull);
    }

    private Versioning versioning() {
        if (rows().anyMatch(BucketRows::versioned)) {
            return Versioning.ENABLED;
        }
        List<TableCopy> ofObjects =
                copies().filter(copy -> copy.kind() != TableKind.ANNOTATION).toList();
        List<BucketRows> witnesses = ofObjects.stream()
                .flatMap(copy -> Stream.ofNullable(copy.rows().get(name)))
                .toList();
        boolean hidden = ofObjects.stream().anyMatch(copy -> copy.parquet() == null)
                || (!witnesses.isEmpty() && witnesses.stream().noneMatch(BucketRows::wouldShowVersions));
        return hidden ? Versioning.UNKNOWN : Versioning.NEVER_ENABLED;
    }

    private String sqlOf(TableCopy copy, ParquetTable parquet) {
        return copy.rows().size() > 1
                ? "select * from (%s) where bucket = %s".formatted(parquet.sql(), DuckDb.literal(name))
                : parquet.sql();
    }

    private boolean isOnly(TableCopy copy) {
        return copies().filter(other -> other.kind() == copy.kind()).count() == 1;
    }

    private MetadataTable ambiguous(TableKind kind) {
        String places = copies().filter(copy -> copy.kind() == kind)
                .map(copy -> copy.directory().location())
                .sorted()
                .collect(joining(" and "));
        return new MetadataTable(kind.label(), TableState.FAILED, "It is in both " + places + ". Keep one.", List.of());
    }

    private Stream<TableCopy> copies() {
        return folders.stream().flatMap(folder -> folder.copies().stream()).filter(copy -> copy.covers(name));
    }

    private Stream<BucketRows> rows() {
        return copies().map(copy -> copy.rows().get(name)).filter(Objects::nonNull);
    }
}
