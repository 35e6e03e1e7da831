package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;

import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.question.Warning;
import io.bucketscope.sql.Sql;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Select;

/** What the inventory's questions share: their filters, and which tables they may trust. */
abstract class InventoryQuestion extends BucketQuestion {

    enum Freshness {
        LIVE,
        INVENTORY
    }

    static final Field<Long> OBJECTS = Sql.column("objects", Long.class);
    static final Field<Long> BYTES = Sql.column("bytes", Long.class);

    private static final Parameter<String> CONTAINS =
            Parameter.optional("contains", Format.TEXT, "Keys that contain this text.");
    private static final Parameter<Freshness> FRESHNESS = Parameter.optional(
                    "freshness",
                    Format.oneOf(Freshness.class),
                    "`live` brings the inventory up to date with the journal. `inventory` reads that table alone, which is up to an hour old.")
            .orElse("live");

    static final List<Parameter<?>> FILTERS = Stream.<List<Parameter<?>>>of(
                    List.of(PREFIX, SUFFIX, CONTAINS), ObjectFilter.PARAMETERS, List.of(FRESHNESS, ALLOW_PARTIAL))
            .flatMap(List::stream)
            .toList();

    InventoryQuestion(Definition definition, Catalog catalog) {
        super(definition, catalog);
    }

    abstract Select<?> sql(Selection selection, Arguments arguments);

    @Override
    public void check(Request request) {
        ObjectFilter.check(request.arguments());
    }

    @Override
    protected final void requireUsable(BucketTables tables, Request request) {
        boolean live = request.arguments().get(FRESHNESS) == Freshness.LIVE;
        boolean allowPartial = request.arguments().get(ALLOW_PARTIAL);
        if (live && isJournalOnly(tables)) {
            if (!allowPartial) {
                guard.requireActive(
                        tables,
                        TableKind.INVENTORY,
                        "To count only the objects that the journal has seen, add allowPartial=true.");
            }
            return;
        }
        guard.requireReadable(tables, TableKind.INVENTORY, allowPartial);
        if (live) {
            guard.requireActive(
                    tables, TableKind.JOURNAL, "To answer from the inventory alone, add freshness=inventory.");
        }
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables) {
        Arguments arguments = request.arguments();
        boolean live = arguments.get(FRESHNESS) == Freshness.LIVE;
        Condition keys = keys(KEY, arguments)
                .and(Sql.contains(KEY, arguments.find(CONTAINS).orElse("")));
        return ObjectVersions.of(catalog, tables, live, keys, arguments.asOf()).thenApply(versions -> {
            Select<?> sql = sql(new Selection(versions, new ObjectFilter(arguments), arguments), arguments);
            Query query = Query.of(tables.requireDatabase(), sql, definition().rowType(), limit(arguments));
            return query.withWarnings(TableGuard.warnings(tables, TableKind.INVENTORY, query))
                    .withWarnings(live ? TableGuard.warnings(tables, TableKind.JOURNAL, query) : List.of())
                    .withWarnings(
                            isJournalOnly(tables)
                                    ? List.of(
                                            new Warning(
                                                    "journal-only",
                                                    "The bucket has no inventory table, so objects that the journal has no record of are missing."))
                                    : List.of());
        });
    }

    private static boolean isJournalOnly(BucketTables tables) {
        return tables.state(TableKind.INVENTORY) == TableState.MISSING
                && tables.state(TableKind.JOURNAL) == TableState.ACTIVE;
    }
}
