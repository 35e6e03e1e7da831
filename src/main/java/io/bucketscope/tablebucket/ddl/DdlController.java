package io.bucketscope.tablebucket.ddl;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.aws.Arns;
import io.bucketscope.aws.GlueTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.change.DryRun;
import io.bucketscope.document.Document;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.execution.Executions;
import io.bucketscope.execution.web.ExecutionBody;
import io.bucketscope.execution.web.Replies;
import io.bucketscope.execution.web.RunsStatement;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.question.Query;
import io.bucketscope.security.Caller;
import io.bucketscope.tablebucket.Names;
import io.bucketscope.tablebucket.TableBucketAccess;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/table-buckets/{tableBucket}/namespaces/{namespace}/tables")
@Tag(name = "Table buckets")
class DdlController {

    private static final Parameter<String> BUCKET = Parameter.optional("tableBucket", Names.OWN_BUCKET, "");
    private static final Parameter<String> NAMESPACE = Parameter.optional("namespace", Names.OWN_NAMESPACE, "");
    private static final Parameter<String> TABLE = Parameter.optional("table", Names.TABLE, "");
    private static final Parameter<String> REGION = Parameter.optional("region", Arns.REGION, "");

    private static final String NEW_TABLE = """
   {"name": "orders", "columns": {"id": {"type": "long"}, "placed_at": {"type": "timestamp"}}, "partitions": {"placed_at": {"transform": "day"}}}""";
    private static final String NEW_COLUMNS = """
   {"columns": {"total": {"type": "decimal(10,2)"}}}""";

    private final Catalog catalog;
    private final Executions executions;
    private final Replies replies;
    private final Clock clock;

    /** A namespace in a table bucket of the customer's own. */
    private record Place(
            String bucket, String namespace, @Nullable String region) {

        static Place read(String bucket, String namespace, @Nullable String region) {
            return new Place(
                    BUCKET.read(bucket), NAMESPACE.read(namespace), region == null ? null : REGION.read(region));
        }

        String catalog() {
            return GlueTables.catalogOf(bucket);
        }
    }

    @Retention(RetentionPolicy.RUNTIME)
    @io.swagger.v3.oas.annotations.Parameter(description = "The table bucket's Region. Default: the service's own.")
    @interface InRegion {}

    DdlController(Catalog catalog, Executions executions, Replies replies, Clock clock) {
        this.catalog = catalog;
        this.executions = executions;
        this.replies = replies;
        this.clock = clock;
    }

    @PostMapping
    @Operation(
            summary = "Create a table through Athena",
            description = "An execution that is never shared or reused. The namespace must exist.",
            requestBody =
                    @RequestBody(
                            required = true,
                            description =
                                    "`name`, with `columns` and `partitions` as in a configuration. JSON or YAML.",
                            content =
                                    @Content(
                                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                                            schema = @Schema(types = "object", example = NEW_TABLE))))
    @RunsStatement
    CompletableFuture<ResponseEntity<ExecutionBody>> createTable(
            @PathVariable @Schema(example = "sales") String tableBucket,
            @PathVariable @Schema(example = "shop") String namespace,
            @RequestParam(required = false) @InRegion @Nullable String region,
            @RequestParam(required = false) @DryRun @Nullable String dryRun,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            InputStream body) {
        TableBucketAccess.require(caller);
        Place place = Place.read(tableBucket, namespace, region);
        AthenaDdl.Creation creation = Document.read(body, new AthenaDdl(place.namespace())::createTable);
        return run(place, creation.table(), creation.sql(), DryRun.PARAMETER.read(dryRun), caller, request);
    }

    @PostMapping("/{table}/columns")
    @Operation(
            summary = "Add columns to a table through Athena",
            description = "An execution that is never shared or reused. Existing rows have null in them.",
            requestBody =
                    @RequestBody(
                            required = true,
                            description = "`columns` as in a configuration. JSON or YAML.",
                            content =
                                    @Content(
                                            mediaType = MediaType.APPLICATION_JSON_VALUE,
                                            schema = @Schema(types = "object", example = NEW_COLUMNS))))
    @RunsStatement
    CompletableFuture<ResponseEntity<ExecutionBody>> addColumns(
            @PathVariable @Schema(example = "sales") String tableBucket,
            @PathVariable @Schema(example = "shop") String namespace,
            @PathVariable @Schema(example = "orders") String table,
            @RequestParam(required = false) @InRegion @Nullable String region,
            @RequestParam(required = false) @DryRun @Nullable String dryRun,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            InputStream body) {
        TableBucketAccess.require(caller);
        Place place = Place.read(tableBucket, namespace, region);
        String name = TABLE.read(table);
        String sql = Document.read(body, columns -> new AthenaDdl(place.namespace()).addColumns(name, columns));
        return run(place, name, sql, DryRun.PARAMETER.read(dryRun), caller, request);
    }

    private CompletableFuture<ResponseEntity<ExecutionBody>> run(
            Place place, String table, String sql, boolean dryRun, Caller caller, HttpServletRequest request) {
        Instant now = clock.instant();
        Map<String, String[]> target = new HashMap<>();
        Map.of(
                        "tableBucket",
                        place.bucket(),
                        "catalog",
                        place.catalog(),
                        "namespace",
                        place.namespace(),
                        "table",
                        table)
                .forEach((name, value) -> target.put(name, new String[] {value}));
        Arguments shown = Arguments.of(target, now);
        // Only the source 'aws' has a Region of its own, and a dry run needs none.
        String home = dryRun
                ? null
                : catalog.tableBucket(place.bucket(), place.namespace()).region();
        Database database = new Database(
                EngineKind.ATHENA,
                place.region() == null ? home : place.region(),
                place.catalog(),
                place.namespace(),
                null);
        Query query = Query.ofFreeSql(database, sql, List.of());
        return dryRun
                ? completedFuture(replies.dryRunOfDdl(shown, query, now))
                : replies.reply(Arguments.of(Map.of(), now), request, () -> executions.runDdl(query, shown, caller));
    }
}
