package io.bucketscope.backend.embedded;

import static io.bucketscope.core.catalog.MetadataColumns.ANNOTATION_NAME;
import static io.bucketscope.core.catalog.MetadataColumns.KEY;
import static io.bucketscope.core.catalog.MetadataColumns.LAST_MODIFIED_DATE;
import static io.bucketscope.core.catalog.MetadataColumns.OBJECT_JOIN_KEY;
import static io.bucketscope.core.catalog.MetadataColumns.OBJECT_KEY;
import static io.bucketscope.core.catalog.MetadataColumns.OBJECT_VERSION_ID;
import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.core.catalog.MetadataColumns.TEXT_VALUE;
import static io.bucketscope.core.catalog.MetadataColumns.VERSION_ID;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.jooq.impl.DSL.coalesce;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.noCondition;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.AnnotationLimits;
import io.bucketscope.core.catalog.AnnotationStore;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.ObjectAnnotations;
import io.bucketscope.core.catalog.ObjectAnnotations.ObjectAnnotation;
import io.bucketscope.core.catalog.ObjectRef;
import io.bucketscope.core.catalog.RequiredColumns;
import io.bucketscope.core.catalog.TableGuard;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Restarts;
import io.bucketscope.core.versions.ObjectVersions;
import io.bucketscope.core.versions.VersionTables;
import io.bucketscope.core.versions.Versions;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Works on the annotation table itself, where there is no S3: in memory for the demo, and read-only for files. */
@OnSource({Source.DEMO, Source.FILES})
final class TableAnnotationStore implements AnnotationStore {

    private final Catalog catalog;
    private final FileDatabases databases;
    private final Source source;
    private final Clock clock;
    /** One thread, so that the statements of two writes never interleave. */
    private final Executor worker;

    /** The version whose annotations are read or written. */
    private record Target(
            BucketTables tables, ObjectRef object, @Nullable String versionId, String joinKey) {

        Database database() {
            return tables.requireDatabase();
        }

        Table<?> table() {
            return tables.from(TableKind.ANNOTATION);
        }

        Condition annotations() {
            return OBJECT_KEY.eq(object.key()).and(OBJECT_JOIN_KEY.eq(joinKey));
        }
    }

    TableAnnotationStore(Catalog catalog, FileDatabases databases, Source source, Clock clock, Pools pools) {
        this.worker = pools.pool("annotations", 1);
        this.catalog = catalog;
        this.databases = databases;
        this.source = source;
        this.clock = clock;
    }

    @Override
    public CompletableFuture<ObjectAnnotations> list(ObjectRef object) {
        return withTarget(object, target -> read(target, noCondition(), false));
    }

    @Override
    public CompletableFuture<ObjectAnnotations> get(ObjectRef object, String name) {
        return withTarget(object, target -> {
            ObjectAnnotations found = read(target, ANNOTATION_NAME.eq(name), true);
            if (found.annotations().isEmpty()) {
                throw object.hasNo(name);
            }
            return found;
        });
    }

    @Override
    public CompletableFuture<ObjectAnnotations> put(ObjectRef object, String name, String text) {
        requireWritable();
        return withTarget(object, target -> {
            if (read(target, ANNOTATION_NAME.ne(name), false).annotations().size()
                    >= AnnotationLimits.MOST_ON_A_VERSION) {
                throw AnnotationLimits.tooMany();
            }
            remove(target, name);
            byte[] payload = text.getBytes(UTF_8);
            // A payload may hold a NUL character, which a literal cannot.
            Field<String> base64 = inline(Base64.getEncoder().encodeToString(payload));
            Query insert = DSL.insertInto(target.table())
                    .set(Sql.column("bucket", String.class), object.bucket())
                    .set(OBJECT_KEY, object.key())
                    .set(OBJECT_VERSION_ID, target.versionId())
                    .set(OBJECT_JOIN_KEY, target.joinKey())
                    .set(ANNOTATION_NAME, name)
                    .set(LAST_MODIFIED_DATE, Sql.timestamp(clock.instant().truncatedTo(ChronoUnit.MILLIS)))
                    .set(SIZE, (long) payload.length)
                    .set(TEXT_VALUE, DSL.field("decode(from_base64({0}))", String.class, base64));
            databases.run(target.database(), insert);
            return read(target, ANNOTATION_NAME.eq(name), false);
        });
    }

    @Override
    public CompletableFuture<?> delete(ObjectRef object, String name) {
        requireWritable();
        return withTarget(object, target -> remove(target, name));
    }

    private <T> CompletableFuture<T> withTarget(ObjectRef object, Function<Target, T> action) {
        return Restarts.untilFilesStandStill(() -> catalog.find(object.bucket()), tables -> {
            VersionTables from =
                    new VersionTables(tables, tables.state(TableKind.JOURNAL) == TableState.ACTIVE, catalog);
            requireUsable(from, object);
            return from.versions(KEY.eq(object.key()), clock.instant(), ExecutionContext.RUN_NOTHING)
                    .thenApplyAsync(versions -> action.apply(find(tables, versions, object)), worker);
        });
    }

    private void requireUsable(VersionTables from, ObjectRef object) {
        BucketTables tables = from.tables();
        Stream.of(TableKind.ANNOTATION, TableKind.INVENTORY)
                .forEach(kind -> new TableGuard(catalog).requireActive(tables, kind, ""));
        from.requireColumns(
                object.versionId() == null ? List.of(OBJECT_JOIN_KEY) : List.of(OBJECT_JOIN_KEY, VERSION_ID));
        // The size can be computed from the text, so only one of the two columns is needed.
        if (!tables.table(TableKind.ANNOTATION).has(TEXT_VALUE.getName())) {
            RequiredColumns.require(tables, TableKind.ANNOTATION, List.of(SIZE));
        }
    }

    private Target find(BucketTables tables, ObjectVersions versions, ObjectRef object) {
        String wanted = object.versionId();
        Select<?> select = select(VERSION_ID, OBJECT_JOIN_KEY)
                .from(versions.chosen(
                        wanted == null ? Versions.CURRENT : Versions.ALL, List.of(VERSION_ID, OBJECT_JOIN_KEY)))
                .where(
                        wanted == null
                                ? noCondition()
                                : coalesce(VERSION_ID, inline("null")).eq(wanted));
        return databases.run(tables.requireDatabase(), select).stream()
                .findFirst()
                .map(row -> new Target(tables, object, row.get(0), requireNonNullElse(row.get(1), "")))
                .orElseThrow(object::notFound);
    }

    private ObjectAnnotations read(Target target, Condition which, boolean withText) {
        Select<?> select = select(
                        ANNOTATION_NAME,
                        withText ? TEXT_VALUE : DSL.castNull(String.class),
                        DSL.field("coalesce({0}, strlen({1}), 0)", SIZE, TEXT_VALUE),
                        LAST_MODIFIED_DATE)
                .from(target.table())
                .where(target.annotations(), which)
                .orderBy(ANNOTATION_NAME);
        return new ObjectAnnotations(
                target.object().key(),
                target.versionId(),
                databases.run(target.database(), select).stream()
                        .map(row -> new ObjectAnnotation(
                                requireNonNull(row.get(0)),
                                row.get(1),
                                Long.parseLong(requireNonNull(row.get(2))),
                                DuckDb.timestamp(row.get(3))))
                        .toList());
    }

    private Object remove(Target target, String name) {
        return databases.run(
                target.database(),
                DSL.deleteFrom(target.table()).where(target.annotations(), ANNOTATION_NAME.eq(name)));
    }

    private void requireWritable() {
        if (source != Source.DEMO) {
            throw source.cannot("write annotations: it is read-only");
        }
    }
}
