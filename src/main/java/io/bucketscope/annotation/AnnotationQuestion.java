package io.bucketscope.annotation;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.OBJECT_JOIN_KEY;
import static io.bucketscope.catalog.MetadataColumns.OBJECT_KEY;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.jooq.impl.DSL.noCondition;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.inventory.ObjectVersions;
import io.bucketscope.inventory.Versions;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.question.Warning;
import io.bucketscope.sql.Sql;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jooq.Condition;
import org.jooq.Select;
import org.jooq.SelectLimitStep;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** What the annotation questions share. Annotations stay on old versions and behind delete markers, so most must be left out. */
abstract class AnnotationQuestion extends BucketQuestion {

    private static final String CURRENT = "current";
    private static final Parameter<String> VERSIONS = Parameter.optional(
                    "versions",
                    Format.oneOf(CURRENT, "all"),
                    "`current` keeps only annotations on objects that exist now.")
            .orElse(CURRENT);

    static final List<Parameter<?>> FILTERS = List.of(PREFIX, VERSIONS, ALLOW_PARTIAL);

    private static final Warning EXISTENCE_UNKNOWN = new Warning(
            "existence-unknown",
            "Without an active inventory and journal it cannot be told which objects still exist, so annotations on old and deleted versions are included.");

    AnnotationQuestion(Definition definition, Catalog catalog) {
        super(definition, catalog);
    }

    abstract SelectLimitStep<?> sql(Table<?> annotations, Condition chosen, Arguments arguments);

    @Override
    protected final void requireUsable(BucketTables tables, Request request) {
        guard.requireReadable(tables, TableKind.ANNOTATION, request.arguments().get(ALLOW_PARTIAL));
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables, Planning planning) {
        Arguments arguments = request.arguments();
        if (!arguments.get(VERSIONS).equals(CURRENT)) {
            return completedFuture(query(tables, noCondition(), arguments));
        }
        if (!tellsWhatExists(tables, TableKind.INVENTORY) || !tellsWhatExists(tables, TableKind.JOURNAL)) {
            return completedFuture(query(tables, noCondition(), arguments).withWarnings(List.of(EXISTENCE_UNKNOWN)));
        }
        // Only keys that have annotations are ranked, which are usually few.
        Condition annotated = KEY.in(
                select(OBJECT_KEY).from(tables.from(TableKind.ANNOTATION)).where(keys(OBJECT_KEY, arguments)));
        // The join key, not the version id, because that is NULL for every object of an unversioned bucket.
        return ObjectVersions.of(catalog, tables, true, keys(KEY, arguments).and(annotated), arguments.asOf(), planning)
                .thenApply(versions -> {
                    Table<?> current = versions.chosen(Versions.CURRENT, List.of(OBJECT_JOIN_KEY));
                    return query(
                            tables,
                            DSL.exists(DSL.selectOne()
                                    .from(current)
                                    .where(
                                            Sql.of(current, KEY).eq(OBJECT_KEY),
                                            Sql.of(current, OBJECT_JOIN_KEY)
                                                    .eq(Sql.of(annotations(tables), OBJECT_JOIN_KEY)))),
                            arguments);
                });
    }

    private Query query(BucketTables tables, Condition exists, Arguments arguments) {
        Limit limit = limit(arguments);
        Select<?> sql = limit.applyTo(
                sql(annotations(tables), keys(OBJECT_KEY, arguments).and(exists), arguments));
        Query query = Query.of(tables.requireDatabase(), sql, definition().rowType(), limit);
        return query.withWarnings(TableGuard.warnings(tables, TableKind.ANNOTATION, query));
    }

    private static Table<?> annotations(BucketTables tables) {
        return tables.from(TableKind.ANNOTATION).as("annotations");
    }

    private static boolean tellsWhatExists(BucketTables tables, TableKind kind) {
        return tables.state(kind) == TableState.ACTIVE && tables.table(kind).has(OBJECT_JOIN_KEY.getName());
    }
}
