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
import io.bucketscope.catalog.DataTimes;
import io.bucketscope.catalog.RequiredColumns;
import io.bucketscope.catalog.TableGuard;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.inventory.ObjectVersions;
import io.bucketscope.inventory.VersionTables;
import io.bucketscope.inventory.Versions;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.Problem;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.sql.Sql;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jooq.Condition;
import org.jooq.Field;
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

    static final List<Parameter<?>> FILTERS = List.of(PREFIX, VERSIONS, VersionTables.FRESHNESS, ALLOW_PARTIAL);

    private static final String EVERY_VERSION =
            "To include annotations on old and deleted versions, which takes only the annotation table, add versions=all.";

    AnnotationQuestion(Definition definition, Catalog catalog) {
        super(definition, catalog);
    }

    /** The annotation table's columns that it filters or sums by. What it only shows may be null instead. */
    abstract List<Field<?>> dependsOn(Arguments arguments);

    abstract SelectLimitStep<?> sql(Table<?> annotations, Condition chosen, Arguments arguments);

    @Override
    protected final void requireUsable(BucketTables tables, Request request) {
        Arguments arguments = request.arguments();
        boolean allowPartial = arguments.get(ALLOW_PARTIAL);
        guard.requireReadable(tables, TableKind.ANNOTATION, allowPartial);
        RequiredColumns.require(tables, TableKind.ANNOTATION, dependsOn(arguments));
        if (onlyCurrent(arguments)) {
            try {
                VersionTables.of(tables, arguments).requireUsable(guard, allowPartial, List.of(OBJECT_JOIN_KEY));
            } catch (Problem refusal) {
                throw refusal.withFix(EVERY_VERSION + " " + refusal.body().fix());
            }
        }
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, BucketTables tables, Planning planning) {
        Arguments arguments = request.arguments();
        CompletableFuture<Query> query = onlyCurrent(arguments)
                ? onCurrentObjects(tables, arguments, planning)
                : completedFuture(query(tables, noCondition(), arguments));
        return query.thenCombine(
                new DataTimes(tables, arguments.asOf()).of(List.of(TableKind.ANNOTATION), catalog, planning),
                Query::withProvenance);
    }

    private CompletableFuture<Query> onCurrentObjects(BucketTables tables, Arguments arguments, Planning planning) {
        VersionTables from = VersionTables.of(tables, arguments);
        // Only keys that have annotations are ranked, which are usually few.
        Condition annotated = KEY.in(
                select(OBJECT_KEY).from(tables.from(TableKind.ANNOTATION)).where(keys(OBJECT_KEY, arguments)));
        return from.versions(catalog, keys(KEY, arguments).and(annotated), arguments.asOf(), planning)
                .thenApply(versions -> query(tables, isOnCurrent(versions, tables), arguments))
                .thenApply(query -> query.withWarnings(from.warnings(query)));
    }

    /** By the join key, not the version id, because that is NULL for every object of an unversioned bucket. */
    private static Condition isOnCurrent(ObjectVersions versions, BucketTables tables) {
        Table<?> current = versions.chosen(Versions.CURRENT, List.of(OBJECT_JOIN_KEY));
        return DSL.exists(DSL.selectOne()
                .from(current)
                .where(
                        Sql.of(current, KEY).eq(OBJECT_KEY),
                        Sql.of(current, OBJECT_JOIN_KEY).eq(Sql.of(annotations(tables), OBJECT_JOIN_KEY))));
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

    private static boolean onlyCurrent(Arguments arguments) {
        return arguments.get(VERSIONS).equals(CURRENT);
    }
}
