package io.bucketscope.admin.tablebucket.ddl;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.admin.tablebucket.Document;
import io.bucketscope.admin.tablebucket.Names;
import io.bucketscope.admin.tablebucket.TableBucketController;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.GlueTables;
import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.Location;
import io.bucketscope.core.execution.Asked;
import io.bucketscope.core.execution.Call;
import io.bucketscope.core.execution.Executions;
import io.bucketscope.core.question.Query;
import io.bucketscope.http.route.ExecutionBody;
import io.bucketscope.http.route.Replies;
import io.bucketscope.http.route.ReplyOptions;
import io.bucketscope.http.route.RunsStatement;
import io.bucketscope.http.server.Calls;
import io.bucketscope.http.server.DryRun;
import io.bucketscope.http.server.Param;
import io.bucketscope.http.server.TextBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@TableBucketController
@RequestMapping("/v1/table-buckets/{tableBucket}/namespaces/{namespace}/tables")
@Tag(name = "Table buckets")
record DdlController(Catalog catalog, Executions executions, Replies replies) {

    private static final String NEW_TABLE = """
   {"name": "orders", "columns": {"id": {"type": "long"}, "placed_at": {"type": "timestamp"}}, "partitions": {"placed_at": {"transform": "day"}}}""";
    private static final String NEW_COLUMNS = """
   {"columns": {"total": {"type": "decimal(10,2)"}}}""";

    /** A namespace in a table bucket of the customer's own. */
    record NamespaceRef(
            @Param(format = Names.OwnBucket.class, example = "sales")
            String tableBucket,

            @Param(format = Names.OwnNamespace.class, example = "shop")
            String namespace,

            @Param(
                    format = Arns.RegionName.class,
                    description = "The table bucket's Region. Default: the service's own.")
            @Nullable
            String region,

            @DryRun boolean dryRun) {}

    @PostMapping
    @Operation(
            summary = "Create a table through Athena",
            description = "An execution that is never shared or reused. The namespace must exist.")
    @TextBody(
            type = MediaType.APPLICATION_JSON_VALUE,
            description = "`name`, with `columns` and `partitions` as in a configuration. JSON or YAML.",
            example = NEW_TABLE)
    @RunsStatement
    CompletableFuture<ResponseEntity<ExecutionBody>> createTable(
            @Param NamespaceRef ref, HttpServletRequest request, InputStream body) {
        AthenaDdl.Creation creation = Document.read(body, new AthenaDdl(ref.namespace())::createTable);
        return run(ref, creation.table(), creation.sql(), request);
    }

    @PostMapping("/{table}/columns")
    @Operation(
            summary = "Add columns to a table through Athena",
            description = "An execution that is never shared or reused. Existing rows have null in them.")
    @TextBody(
            type = MediaType.APPLICATION_JSON_VALUE,
            description = "`columns` as in a configuration. JSON or YAML.",
            example = NEW_COLUMNS)
    @RunsStatement
    CompletableFuture<ResponseEntity<ExecutionBody>> addColumns(
            @Param NamespaceRef ref,
            @Param(format = Names.TableName.class, example = "orders") String table,
            HttpServletRequest request,
            InputStream body) {
        String sql = Document.read(body, columns -> new AthenaDdl(ref.namespace()).addColumns(table, columns));
        return run(ref, table, sql, request);
    }

    private CompletableFuture<ResponseEntity<ExecutionBody>> run(
            NamespaceRef ref, String table, String sql, HttpServletRequest request) {
        Call call = Calls.of(request);
        String glueCatalog = GlueTables.catalogOf(ref.tableBucket());
        Map<String, String> names = Map.of(
                "tableBucket", ref.tableBucket(), "catalog", glueCatalog, "namespace", ref.namespace(), "table", table);
        Arguments target = Arguments.ofOneEach(names, call.receivedAt());
        // Only the source 'aws' has a Region of its own, and a dry run needs none.
        Location location = ref.dryRun() ? null : locate(ref);
        Query query = Query.ofFreeSql(Database.athena(location, glueCatalog, ref.namespace()), sql, List.of());
        return replies.reply(
                request,
                ReplyOptions.DEFAULTS,
                ref.dryRun()
                        ? completedFuture(new Asked.DryRun(
                                Executions.DDL,
                                target.firstValues(),
                                query,
                                "Nothing was run, and the workgroup was not checked."))
                        : executions.runDdl(query, target, call));
    }

    private Location locate(NamespaceRef ref) {
        Location home = catalog.tableBucket(ref.tableBucket(), ref.namespace()).requireLocation();
        return new Location(home.account(), requireNonNullElse(ref.region(), home.region()));
    }
}
