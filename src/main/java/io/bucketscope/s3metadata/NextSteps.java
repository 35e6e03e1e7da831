package io.bucketscope.s3metadata;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.engine.Database;

/** What to do about a table that is not active. */
final class NextSteps {

    private NextSteps() {}

    static String of(BucketTables tables, TableKind kind) {
        String bucket = tables.bucket().name();
        Database database = tables.database();
        if (database == null) {
            return "Enable S3 Metadata, which AWS bills for: " + create(bucket);
        }
        return switch (tables.state(kind)) {
            case ACTIVE -> "Nothing is needed.";
            case CREATING -> "Wait a few minutes for AWS to create the %s table.".formatted(kind.label());
            case BACKFILLING ->
                "Wait for the %s table's backfill, which takes from 15 minutes to hours.".formatted(kind.label());
            case FAILED ->
                "Remove the cause, delete the configuration (aws s3api delete-bucket-metadata-configuration --bucket %s) and the tables that it leaves behind, and create it again."
                        .formatted(bucket);
            case DISABLED, MISSING ->
                MetadataConfiguration.MANAGED_CATALOG.equals(database.catalog())
                        ? "Delete the old %s table if there is one, and enable it; AWS bills for the backfill: %s"
                                .formatted(kind.label(), enable(bucket, kind))
                        : "A V1 configuration has only a journal. For the other tables, delete it and create a new one: "
                                + create(bucket);
        };
    }

    private static String create(String bucket) {
        return "aws s3api create-bucket-metadata-configuration --bucket " + bucket + " --metadata-configuration "
                + "'JournalTableConfiguration={RecordExpiration={Expiration=DISABLED}},InventoryTableConfiguration={ConfigurationState=ENABLED}'";
    }

    private static String enable(String bucket, TableKind kind) {
        return "aws s3api update-bucket-metadata-%1$s-table-configuration --bucket %2$s --%1$s-table-configuration ConfigurationState=ENABLED%3$s"
                .formatted(kind.label(), bucket, kind == TableKind.ANNOTATION ? ",Role=<role ARN>" : "");
    }
}
