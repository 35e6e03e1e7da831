package io.bucketscope.core.versions;

import static io.bucketscope.core.catalog.MetadataColumns.KEY;
import static io.bucketscope.core.catalog.MetadataColumns.VERSION_ID;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.Snapshot;
import io.bucketscope.core.catalog.SnapshotReader;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Provenance;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

record SnapshotVersions(BucketTables tables, Snapshot snapshot, SnapshotReader reader, Catalog catalog)
        implements VersionSource {

    @Override
    public void requireUsable(boolean allowPartial, Collection<Field<?>> columns) {
        List<String> absent = columns.stream()
                .map(Field::getName)
                .filter(snapshot.missingColumns()::contains)
                .distinct()
                .toList();
        if (!absent.isEmpty()) {
            throw ProblemType.COLUMN_MISSING
                    .because("The answer depends on %s, which the %s of bucket '%s' lacks."
                            .formatted(
                                    String.join(" and ", absent),
                                    snapshot.source().label(),
                                    tables.bucket().name()))
                    .withFix(catalog.nextStep(tables, TableKind.INVENTORY));
        }
    }

    @Override
    public CompletableFuture<Inventory> read(Wanted wanted, Instant askedMinute, ExecutionContext context) {
        Function<Table<?>, ObjectVersions> versions =
                table -> new ObjectVersions(table, null, tables.versioned(), wanted.keys());
        Function<Table<?>, Select<?>> candidates = table -> select(KEY, VERSION_ID)
                .from(wanted.candidates().apply(versions.apply(table)))
                .where(DSL.not(DSL.condition(ObjectVersions.MARKER)));
        return reader.read(new SnapshotReader.Need(tables, wanted.prefix(), wanted.details(), candidates), context)
                .thenApply(read -> new Inventory(
                        read.database(),
                        versions.apply(read.table()),
                        new Provenance(snapshot.source(), read.asOf()),
                        sql -> read.warnings()));
    }
}
