package io.bucketscope.feature.freesql;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.DataTimes;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.LensTables;
import io.bucketscope.core.catalog.RequiredColumns;
import io.bucketscope.core.catalog.TableBucketNames;
import io.bucketscope.core.catalog.TableGuard;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.Warning;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Component;

/** Finds the database in which a statement's table names mean what the caller expects. */
@Component
record SqlTargets(Catalog catalog, LensCatalog lenses, LensReportDays reportDays) {

    CompletableFuture<Query> prepare(
            ReadOnlyStatement statement, SqlRequest target, Instant askedMinute, Caller caller) {
        if (target.bucket() != null) {
            return catalog.find(Bucket.NAME.read(target.bucket()))
                    .thenCompose(tables -> onBucket(statement, tables, askedMinute));
        }
        if (target.lens() != null) {
            return lenses.find(LensTables.FORMAT.read("lens", target.lens()))
                    .thenCompose(lens -> onLens(statement, lens, askedMinute, caller));
        }
        Database own = catalog.tableBucket(
                TableBucketNames.BUCKET.read("tableBucket", target.tableBucket()),
                TableBucketNames.NAMESPACE.read("namespace", target.namespace()));
        return completedFuture(Query.ofFreeSql(own, statement.sql(), List.of()));
    }

    private CompletableFuture<Query> onLens(
            ReadOnlyStatement statement, LensTables lens, Instant askedMinute, Caller caller) {
        Query query = Query.ofFreeSql(lens.database(), statement.sql(), List.of());
        List<LensTableKind> named = lens.tables().stream()
                .filter(kind -> statement.words().contains(kind.label()))
                .sorted()
                .toList();
        List<String> absent = statement.words().stream()
                .filter(word -> named.stream().anyMatch(kind -> lens.lacks(kind, word)))
                .sorted()
                .toList();
        if (lens.engine().readsCopies() && !absent.isEmpty()) {
            throw ProblemType.COLUMN_MISSING
                    .because("The statement names " + String.join(" and ", absent)
                            + ", which this copy of Storage Lens lacks.")
                    .withFix("Copy the table again, with all columns in every file.");
        }
        return named.isEmpty()
                ? completedFuture(query.withProvenance(new Provenance(Provenance.DataSource.LENS, null)))
                : reportDays.of(lens, named, askedMinute, caller).thenApply(query::withProvenance);
    }

    private CompletableFuture<Query> onBucket(ReadOnlyStatement statement, BucketTables tables, Instant askedMinute) {
        TableGuard guard = new TableGuard(catalog);
        if (!tables.hasMetadata()) {
            guard.requireActive(tables, TableKind.JOURNAL, "");
        }
        String journal = tables.table(TableKind.JOURNAL).name();
        String alias = TableKind.JOURNAL.label();
        String sql = journal.equals(alias) || !statement.words().contains(alias)
                ? statement.sql()
                : statement.withAlias(alias, Sql.render(tables.engine().dialect(), DSL.name(journal)));
        Query query = Query.ofFreeSql(tables.requireDatabase(), sql, List.of());
        // A missing table is left to the engine, since the word may as well name a column.
        List<TableKind> named = Arrays.stream(TableKind.values())
                .filter(kind -> statement.words().contains(kind.label()) && tables.state(kind) != TableState.MISSING)
                .toList();
        named.stream()
                .filter(kind -> kind != TableKind.ANNOTATION)
                .forEach(kind -> guard.requireReadable(tables, kind, true));
        // On Athena the statement would fail by itself, but a copy shows an absent column as NULL.
        if (tables.engine().readsCopies()) {
            named.forEach(kind -> RequiredColumns.requireNamed(tables, kind, statement.words()));
        }
        List<Warning> warnings = named.stream()
                .flatMap(kind -> TableGuard.partialWarning(tables, kind).stream())
                .toList();
        return new DataTimes(tables, askedMinute)
                .of(named.isEmpty() ? List.of(TableKind.JOURNAL) : named, catalog, ExecutionContext.RUN_NOTHING)
                .thenApply(query.withWarnings(warnings)::withProvenance);
    }
}
