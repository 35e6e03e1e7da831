package io.bucketscope.http.route;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.result.PageRows;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Page", description = "One page of an execution's rows.")
record PageBody(
        List<Column> columns,
        @Schema(implementation = Object.class) PageRows rows,

        @Schema(description = "Only its absence ends the pages.") @Nullable
        String nextPageToken,

        @Schema(description = "On the last page: whether `limit` cut rows off.")
        boolean truncated) {}
