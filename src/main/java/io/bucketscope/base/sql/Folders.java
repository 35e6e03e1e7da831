package io.bucketscope.base.sql;

import static org.jooq.impl.DSL.inline;

import java.util.stream.IntStream;
import org.jooq.CaseWhenStep;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** The folders of keys, down to a depth. A folder ends in its slash, and the top one is the empty string. */
public record Folders(int depth) {

    public static final Field<Integer> LEVEL = Sql.column("depth", Integer.class);

    /** The deepest folder that holds the path. */
    public Field<String> of(Field<String> path) {
        return firstFolders(path, depth);
    }

    /** One row for each {@link #LEVEL}, from 0. */
    public Table<?> levels() {
        return Sql.values(LEVEL, IntStream.rangeClosed(0, depth).boxed().toList());
    }

    public static Field<Integer> levelOf(Field<String> folder) {
        return Sql.occurrences(folder, "/");
    }

    /** A folder's ancestor at {@link #LEVEL}. Each level has its own pattern, because the engines compile only a constant one once. */
    public Field<String> ancestor(Field<String> folder) {
        CaseWhenStep<Integer, String> ancestor = DSL.choose(LEVEL).when(inline(depth), folder);
        for (int level = 0; level < depth; level++) {
            ancestor = ancestor.when(inline(level), level == 0 ? inline("") : firstFolders(folder, level));
        }
        return ancestor;
    }

    /** The deepest folder that holds both paths, and so all that sort between them. */
    public Field<String> common(Field<String> first, Field<String> last) {
        Field<String> common = inline("");
        for (int level = 1; level <= depth; level++) {
            Field<String> folder = firstFolders(first, level);
            common = DSL.when(folder.eq(firstFolders(last, level)), folder).otherwise(common);
        }
        return common;
    }

    private static Field<String> firstFolders(Field<String> path, int most) {
        return Sql.extract(path, "^((?:[^/]*/){0," + most + "})");
    }
}
