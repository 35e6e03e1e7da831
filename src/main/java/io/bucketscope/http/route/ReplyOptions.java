package io.bucketscope.http.route;

import io.bucketscope.base.parameter.Format;
import io.bucketscope.core.result.Page;
import io.bucketscope.http.server.Param;
import io.bucketscope.http.server.ParamBinding;

/** These shape the reply and not the query, so requests that differ only in them share an execution. */
public record ReplyOptions(
        @Param(
                format = ReplyOptions.PageSize.class,
                byDefault = "" + Page.MOST_ROWS,
                description = "The most rows on a page, up to 10,000. A page also ends at 8 MiB.")
        int pageSize,

        @Param(
                byDefault = "accept",
                description =
                        "When the wait ends first: `accept` gives 202, and `error` gives 503, for clients that cannot poll. The query goes on either way.")
        OnTimeout onTimeout) {

    public static final ReplyOptions DEFAULTS = new ReplyOptions(Page.MOST_ROWS, OnTimeout.ACCEPT);

    static final ParamBinding BINDING = ParamBinding.ofRecord(ReplyOptions.class);

    public enum OnTimeout {
        ACCEPT,
        ERROR
    }

    /** A size that is too large is lowered. */
    public interface PageSize {
        Format<Integer> FORMAT =
                Format.wholeNumber(1, Long.MAX_VALUE).map(size -> (int) Math.min(size, Page.MOST_ROWS));
    }
}
