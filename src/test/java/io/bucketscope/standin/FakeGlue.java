package io.bucketscope.standin;

import io.bucketscope.catalog.TableKind;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** The Glue Data Catalog's view of the S3 Tables. */
public final class FakeGlue {

    /** Columns that the journals lack, as one from before annotations might. */
    public volatile Set<String> absentColumns = Set.of();

    Object call(String operation, JsonNode request) {
        if (!operation.equals("GetTable")) {
            throw new AwsError(400, "UnknownOperationException", operation);
        }
        return Map.of(
                "Table",
                Map.of(
                        "Name",
                        request.get("Name").asString(),
                        "StorageDescriptor",
                        Map.of(
                                "Columns",
                                TableKind.JOURNAL.columns().stream()
                                        .filter(column -> !absentColumns.contains(column.name()))
                                        .map(column -> Map.of("Name", column.name(), "Type", "string"))
                                        .toList())));
    }
}
