package io.bucketscope.core.catalog;

import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.noCondition;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Sql;
import org.jooq.Condition;
import org.jooq.Field;

/** A sum that is NULL if one of its terms is. SQL's own would skip that term, and pass the rest off as the whole. */
public final class KnownSum {

    /** For the description of a field that holds such a sum of sizes. */
    public static final String OF_SIZES = "Null if the table lacks one of the sizes.";

    private KnownSum() {}

    public static Field<Long> of(Field<Long> term) {
        return where(term, noCondition());
    }

    public static Field<Long> where(Field<Long> term, Condition condition) {
        return when(count().filterWhere(condition, term.isNull()).eq(0), Sql.totalWhere(term, condition));
    }
}
