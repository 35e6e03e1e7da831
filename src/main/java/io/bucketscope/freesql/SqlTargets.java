package io.bucketscope.freesql;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.DataTimes;
import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensTableKind;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.catalog.RequiredColumns;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Provenance;
import io.bucketscope.question.Query;
import io.bucketscope.question.Warning;
import io.bucketscope.security.Caller;
import io.bucketscope.sql.Sql;
import io.bucketscope.tablebucket.Names;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Component;

/** Finds the database in which a statement's table names mean what the caller expects. */
@Component
final class SqlTargets {

    private static final Parameter<String> TABLE_BUCKET = Parameter.optional("tableBucket", Names.ANY_BUCKET, "");
    private static final Parameter<String> NAMESPACE = Parameter.optional("namespace", Names.ANY_NAMESPACE, "");
    private static final Parameter<String> LENS = Parameter.optional("lens", LensTables.ID.format(), "");

    private final Catalog catalog;
    private final LensCatalog lenses;
    private final LensReportDays reportDays;

    SqlTargets(Catalog catalog, LensCatalog lenses, LensReportDays reportDays) {
        this.catalog = catalog;
        this.lenses = lenses;
        this.reportDays = reportDays;
    }

    CompletableFuture<Query> prepare(ReadOnlyStatement statement, Arguments target, Caller caller) {
        if (target.has(Bucket.NAME)) {
            return catalog.find(target.get(Bucket.NAME))
                    .thenCompose(tables -> onBucket(statement, tables, target.asOf()));
        }
        if (target.has(LENS)) {
            return lenses.find(target.get(LENS)).thenCompose(lens -> onLens(statement, lens, target.asOf(), caller));
        }
        Database own = catalog.tableBucket(target.get(TABLE_BUCKET), target.get(NAMESPACE));
        return completedFuture(Query.ofFreeSql(own, statement.sql(), List.of()));
    }

    private CompletableFuture<Query> onLens(ReadOnlyStatement statement, LensTables lens, Instant asOf, Caller caller) {
        Query query = Query.ofFreeSql(lens.database(), statement.sql(), List.of());
        List<LensTableKind> named = lens.tables().stream()
                .filter(kind -> statement.words().contains(kind.label()))
                .sorted()
                .toList();
        return named.isEmpty()
                ? completedFuture(query.withProvenance(new Provenance(Provenance.DataSource.LENS, null)))
                : reportDays.of(lens, named, asOf, caller).thenApply(query::withProvenance);
    }

    private CompletableFuture<Query> onBucket(ReadOnlyStatement statement, BucketTables tables, Instant asOf) {
        TableGuard guard = new TableGuard(catalog);
        if (tables.database() == null) {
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
        if (tables.engine() == EngineKind.EMBEDDED) {
            named.forEach(kind -> RequiredColumns.requireNamed(tables, kind, statement.words()));
        }
        List<Warning> warnings = named.stream()
                .flatMap(kind -> TableGuard.warnings(tables, kind, query).stream())
                .toList();
        return new DataTimes(tables, asOf)
                .of(named.isEmpty() ? List.of(TableKind.JOURNAL) : named, catalog, Planning.RUN_NOTHING)
                .thenApply(query.withWarnings(warnings)::withProvenance);
    }
}
