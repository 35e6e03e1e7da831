package io.bucketscope.feature.bucket;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.catalog.TableState;
import io.bucketscope.http.server.BucketInPath;
import io.bucketscope.http.server.Needs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Needs({Scope.READ, Scope.SQL})
@Tag(name = "Free SQL")
record TablesController(Catalog catalog) {

    record TableList(List<TableDescription> tables) {}

    record TableDescription(
            @Schema(description = "What free SQL calls it.", example = "journal")
            String name,

            @Schema(description = TableState.DESCRIPTION, example = "ACTIVE")
            String state,

            List<ColumnDescription> columns) {}

    record ColumnDescription(
            @Schema(example = "record_timestamp") String name,

            @Schema(description = "As the catalog spells it.", example = "timestamp")
            String type) {}

    @GetMapping("/v1/buckets/{bucket}/tables")
    @Operation(
            summary = "List a bucket's tables and their columns",
            description = "As the catalog has them. A table that cannot be read yet has no columns.")
    CompletableFuture<TableList> listTables(@BucketInPath String bucket) {
        return catalog.find(bucket)
                .thenCompose(tables -> Futures.all(Arrays.stream(TableKind.values())
                        .filter(kind -> tables.state(kind) != TableState.MISSING)
                        .map(kind -> describe(tables, kind))))
                .thenApply(TableList::new);
    }

    private CompletableFuture<TableDescription> describe(BucketTables tables, TableKind kind) {
        CompletableFuture<Map<String, String>> columns = switch (tables.state(kind)) {
            case ACTIVE, BACKFILLING, DISABLED -> catalog.columns(tables, kind);
            case CREATING, FAILED, MISSING, UNKNOWN -> completedFuture(Map.of());
        };
        return columns.thenApply(types -> new TableDescription(
                kind.label(),
                tables.table(kind).status(),
                types.entrySet().stream()
                        .map(column -> new ColumnDescription(column.getKey(), column.getValue()))
                        .toList()));
    }
}
