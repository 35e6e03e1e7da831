package io.bucketscope.feature.price;

import static org.jooq.impl.DSL.coalesce;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.noCondition;
import static org.jooq.impl.DSL.sum;

import io.bucketscope.base.sql.Sql;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Amounts of money in SQL. */
public final class Usd {

    /** NaN, because a sum would skip a NULL and pass the rest off as the whole. */
    public static final Field<Double> UNKNOWN = Sql.notANumber();

    public static final Field<Double> NOTHING = inline(0.0);

    /** Hides the noise that the order of a floating-point sum leaves. */
    private static final int DECIMALS = 6;

    private Usd() {}

    public static Field<Double> orUnknown(Field<Double> amount) {
        return coalesce(amount, UNKNOWN);
    }

    /** A sum that is 0 over no rows. */
    public static Field<Double> total(Field<Double> amount) {
        return totalWhere(amount, noCondition());
    }

    public static Field<Double> totalWhere(Field<Double> amount, Condition condition) {
        return coalesce(sum(amount).filterWhere(condition).coerce(Double.class), NOTHING);
    }

    /** As an answer gives it: rounded, and NULL if any part of it is unknown. */
    public static Field<Double> shown(Field<Double> amount) {
        return Sql.nullIfNotANumber(DSL.round(amount, inline(DECIMALS)));
    }
}
