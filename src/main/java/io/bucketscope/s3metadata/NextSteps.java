package io.bucketscope.s3metadata;

import io.bucketscope.aws.GlueTables;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.engine.Database;

/** What to do about a table that is not active. */
final class NextSteps {

    private NextSteps() {}

    static String of(BucketTables tables, TableKind kind) {
        String bucket = tables.bucket().name();
        String put = "PUT /v1/buckets/" + bucket + "/metadata-configuration";
        String delete = "aws s3api delete-bucket-metadata-configuration --bucket " + bucket;
        Database database = tables.database();
        if (database == null) {
            return "Enable S3 Metadata, which AWS bills for: " + put + ".";
        }
        return switch (tables.state(kind)) {
            case ACTIVE -> "Nothing is needed.";
            case CREATING -> "Wait a few minutes for AWS to create the %s table.".formatted(kind.label());
            case BACKFILLING ->
                "Wait for the %s table's backfill, which takes from 15 minutes to hours.".formatted(kind.label());
            case FAILED ->
                "Remove the cause, delete the configuration (%s) and the tables that it leaves behind, and then %s."
                        .formatted(delete, put);
            case DISABLED, MISSING ->
                GlueTables.MANAGED_CATALOG.equals(database.catalog())
                        ? "Delete the old %1$s table if there is one, and enable it, which AWS bills for: %2$s with {\"%1$s\": true}."
                                .formatted(kind.label(), put)
                        : "A V1 configuration has only a journal. For the other tables, delete it (%s), and then %s."
                                .formatted(delete, put);
        };
    }
}
