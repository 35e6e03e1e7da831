package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;

import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Listings;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.sql.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Select;

/** What the inventory's questions share: their filters, and which tables they may trust. */
abstract class InventoryQuestion extends BucketQuestion {

    static final Field<Long> OBJECTS = Sql.column("objects", Long.class);
    static final Field<Long> BYTES = Sql.column("bytes", Long.class);

    private static final Parameter<String> CONTAINS =
            Parameter.optional("contains", Format.TEXT, "Keys that contain this text.");

    static final List<Parameter<?>> FILTERS = Stream.<List<Parameter<?>>>of(
                    List.of(PREFIX, SUFFIX, CONTAINS),
                    ObjectFilter.PARAMETERS,
                    List.of(VersionTables.FRESHNESS, ALLOW_PARTIAL))
            .flatMap(List::stream)
            .toList();

    private final Inventories inventories;

    InventoryQuestion(Definition definition, Inventories inventories) {
        super(definition, inventories.catalog());
        this.inventories = inventories;
    }

    /** What the question groups by that a listing does not show. */
    Optional<Listings.Detail> groupsBy(Arguments arguments) {
        return Optional.empty();
    }

    Versions looksAt(Arguments arguments) {
        return arguments.get(Selection.VERSIONS);
    }

    /** The columns that it groups, ranks or sums by. What it only shows or prices may be null instead. */
    abstract List<Field<?>> dependsOn(Arguments arguments);

    abstract Select<?> sql(Selection selection, Arguments arguments);

    /** Adds what the reader of this question in particular must be told. */
    Query explained(Query query, BucketTables tables, Arguments arguments) {
        return query;
    }

    @Override
    public void check(Request request) {
        ObjectFilter.check(request.arguments());
    }

    @Override
    protected final void requireUsable(BucketTables tables, Request request) {
        if (tables.database() == null) {
            return;
        }
        Arguments arguments = request.arguments();
        List<Field<?>> columns = new ArrayList<>(ObjectFilter.columnsNeeded(arguments));
        columns.addAll(dependsOn(arguments));
        VersionTables.of(tables, arguments).requireUsable(guard, arguments.get(ALLOW_PARTIAL), columns);
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables, Planning planning) {
        Arguments arguments = request.arguments();
        return inventory(tables, arguments, planning).thenApply(inventory -> {
            Select<?> sql = sql(
                    new Selection(tables, inventory.versions(), ObjectFilter.of(arguments), looksAt(arguments)),
                    arguments);
            Query query = Query.of(inventory.database(), sql, definition().rowType(), limit(arguments))
                    .withProvenance(inventory.provenance());
            return explained(query.withWarnings(inventory.warnings().apply(query)), tables, arguments);
        });
    }

    private CompletableFuture<Inventories.Inventory> inventory(
            BucketTables tables, Arguments arguments, Planning planning) {
        Condition keys = keys(KEY, arguments)
                .and(Sql.contains(KEY, arguments.find(CONTAINS).orElse("")));
        if (tables.database() != null) {
            return inventories.fromTables(VersionTables.of(tables, arguments), keys, arguments.asOf(), planning);
        }
        Set<Listings.Detail> details = ObjectFilter.detailsNeeded(arguments);
        groupsBy(arguments).ifPresent(details::add);
        return inventories.fromListing(
                tables,
                arguments.find(PREFIX).orElse(""),
                keys,
                details,
                versions -> new Selection(tables, versions, ObjectFilter.withoutDetails(arguments), looksAt(arguments))
                        .with(VERSION_ID),
                planning);
    }
}
