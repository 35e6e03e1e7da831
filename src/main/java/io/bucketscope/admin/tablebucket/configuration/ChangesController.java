package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.Change;
import io.bucketscope.admin.tablebucket.Document;
import io.bucketscope.admin.tablebucket.SchemaChanges;
import io.bucketscope.admin.tablebucket.TableBucketController;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.http.server.TextBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.web.bind.annotation.PostMapping;

@TableBucketController
@Tag(name = "Table buckets")
class ChangesController {

    private static final String EXAMPLE = """
   current:
     roles: {}
     tableBuckets:
       sales: {accessPolicies: [], namespaces: {shop: {tables: {orders: {columns: {id: {type: long}}}}}}}
   proposed:
     roles: {}
     tableBuckets:
       sales: {accessPolicies: [], namespaces: {shop: {tables: {orders: {columns: {note: {type: string}, id: {type: long}}}}}}}
   """;

    private record Pair(ModuleConfiguration current, ModuleConfiguration proposed) {}

    record ConfigurationChanges(
            @Schema(description = "Whether any change is.") boolean destructive,
            List<Change> changes,

            @Schema(
                    description =
                            "Each proposed table's columns with their Iceberg field ids, if `current` made the table.")
            Map<String, Map<String, Integer>> fieldIds,

            List<String> notes) {}

    @PostMapping("/v1/table-buckets/changes")
    @Operation(summary = "Compare two configurations", description = "Marks each change safe or destructive.")
    @TextBody(
            description =
                    "`current` and `proposed`, as YAML or JSON. Each is a configuration, or the text of its file.",
            example = EXAMPLE)
    ConfigurationChanges compareConfigurations(InputStream body) {
        Pair pair = Document.read(
                body,
                root -> new Pair(
                        ConfigurationReader.read(
                                root.only("current", "proposed").get("current").parsedIfText()),
                        ConfigurationReader.read(root.get("proposed").parsedIfText())));
        List<Change> changes = Comparison.between(pair.current(), pair.proposed());
        Map<String, TableSchema> before = pair.current().schemas();
        Map<String, Map<String, Integer>> fieldIds = new LinkedHashMap<>();
        Set<String> notes = new LinkedHashSet<>(pair.proposed().warnings());
        pair.proposed().schemas().forEach((table, declared) -> {
            TableSchema earlier = before.getOrDefault(table, declared);
            TableSchema schema = declared.keepingIdsOf(earlier);
            fieldIds.put(table, schema.fieldIds());
            if (!schema.equals(earlier)) {
                notes.add(SchemaChanges.CLOUDFORMATION_REPLACES);
            }
        });
        return new ConfigurationChanges(
                changes.stream().anyMatch(Change::isDestructive), changes, fieldIds, List.copyOf(notes));
    }
}
