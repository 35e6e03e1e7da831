package io.bucketscope.core.question;

import static org.jooq.impl.DSL.inline;

import com.fasterxml.jackson.annotation.JsonValue;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.Parameter;
import org.jooq.Select;
import org.jooq.SelectLimitStep;

/**
 * A cap on the rows of an answer.
 *
 * @param chosen whether the caller asked for it, and so knows that rows may be missing
 */
public record Limit(long rows, boolean chosen) {

    public static final Limit ALL = new Limit(Long.MAX_VALUE, true);

    private static final Format<Limit> FORMAT = Format.of(Limit::read);

    public static final Parameter<Limit> OF_ITEMS = parameter(new Limit(1_000, false));
    public static final Parameter<Limit> OF_GROUPS = parameter(new Limit(10_000, false));
    public static final Parameter<Limit> OF_SERIES = parameter(ALL);

    public boolean isAll() {
        return rows == Long.MAX_VALUE;
    }

    /** Asks for one row more than is shown, which tells whether any were cut off. */
    public <R extends org.jooq.Record> Select<R> applyTo(SelectLimitStep<R> select) {
        return isAll() ? select : select.limit(inline(rows + 1));
    }

    @JsonValue
    Object shown() {
        return isAll() ? "all" : rows;
    }

    private static Parameter<Limit> parameter(Limit byDefault) {
        return Parameter.optional(
                        "limit", FORMAT, "The most rows to return, or `all`. Default: %s.".formatted(byDefault.shown()))
                .orElseGet(arguments -> byDefault);
    }

    private static Limit read(String text) {
        if (text.strip().equalsIgnoreCase("all")) {
            return ALL;
        }
        // Trino sorts at most 2^31 - 1 rows for a limit.
        return new Limit(Format.wholeNumber(text, 1, 1_000_000_000), true);
    }
}
