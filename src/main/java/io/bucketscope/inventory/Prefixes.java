package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.SIZE;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.select;

import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.sql.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jooq.CaseWhenStep;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.springframework.stereotype.Component;

@Component
final class Prefixes extends InventoryQuestion {

    record PrefixRow(
            @Schema(example = "photos/") String prefix,

            @Schema(description = "Levels below `prefix`. At 0, the objects that lie directly in it.")
            int depth,

            long objects,
            long bytes) {}

    private static final Parameter<Long> DEPTH = Parameter.optional(
                    "depth", Format.wholeNumber(1, 10), "How many levels of folders to give, up to 10.")
            .orElse("1");

    private static final Definition DEFINITION = at("inventory/prefixes")
            .summary(
                    "Size the folders under a prefix",
                    "Each folder with all that it contains, from one scan. Shallowest first, then most bytes.")
            .takes(DEPTH, Selection.VERSIONS)
            .takes(FILTERS)
            .gives(PrefixRow.class, Limit.OF_GROUPS);

    private static final Field<String> FOLDER = Sql.column("folder", String.class);
    private static final Field<Integer> LEVEL = Sql.column("depth", Integer.class);
    private static final Field<String> NAME = Sql.column("prefix", String.class);

    Prefixes(Inventories inventories) {
        super(DEFINITION, inventories);
    }

    /** Objects are added up by their deepest folder first, so that only folders, not objects, are repeated for each level. */
    @Override
    Select<?> sql(Selection selection, Arguments arguments) {
        String prefix = arguments.find(PREFIX).orElse("");
        int depth = arguments.get(DEPTH).intValue();
        Table<?> filed = select(firstFolders(Sql.after(KEY, prefix), depth).as(FOLDER), SIZE)
                .from(selection.with(SIZE))
                .asTable("filed");
        Table<?> deepest = select(FOLDER, count().as(OBJECTS), Sql.total(SIZE).as(BYTES))
                .from(filed)
                .groupBy(FOLDER)
                .asTable("deepest");

        Field<Integer> levels = Sql.occurrences(FOLDER, "/");
        Table<?> ancestors = select(Sql.concat(inline(prefix), ancestor(depth)).as(NAME), LEVEL, OBJECTS, BYTES)
                .from(deepest)
                .crossJoin(Sql.numbers(0, depth, LEVEL))
                .where(LEVEL.between(DSL.least(levels, inline(1)), levels))
                .asTable("ancestors");
        return limit(arguments)
                .applyTo(select(
                                NAME,
                                LEVEL,
                                Sql.total(OBJECTS).as(OBJECTS),
                                Sql.total(BYTES).as(BYTES))
                        .from(ancestors)
                        .groupBy(NAME, LEVEL)
                        .orderBy(LEVEL, BYTES.desc(), NAME));
    }

    /** A pattern for each level, because the engines compile only a constant one once. */
    private static Field<String> ancestor(int depth) {
        CaseWhenStep<Integer, String> ancestor = DSL.choose(LEVEL).when(inline(depth), FOLDER);
        for (int level = 0; level < depth; level++) {
            ancestor = ancestor.when(inline(level), level == 0 ? inline("") : firstFolders(FOLDER, level));
        }
        return ancestor;
    }

    private static Field<String> firstFolders(Field<String> path, int most) {
        return Sql.extract(path, "^((?:[^/]*/){0," + most + "})");
    }
}
