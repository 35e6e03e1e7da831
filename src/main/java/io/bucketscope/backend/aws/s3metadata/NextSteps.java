package io.bucketscope.backend.aws.s3metadata;

import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.MetadataTable;
import io.bucketscope.core.catalog.TableKind;
import java.util.StringJoiner;

/** What to do about a table that is not active. */
final class NextSteps {

    private static final String ANNOTATION_ON = "\"annotation\": true, \"annotationRole\": \"<the role's ARN>\"";
    private static final String ABOUT_THE_ROLE =
            " S3 reads annotations with that role, and GET /v1/setup/iam-policy?feature=setup gives its policies.";

    private NextSteps() {}

    static String of(BucketTables tables, TableKind kind) {
        if (!tables.hasMetadata()) {
            return "Enable S3 Metadata, which only Amazon S3 has and which AWS bills for: " + create(tables, kind);
        }
        MetadataTable table = tables.table(kind);
        return switch (table.state()) {
            case ACTIVE -> "Nothing is needed.";
            case CREATING -> "Wait a few minutes for AWS to create the %s table.".formatted(kind.label());
            case BACKFILLING ->
                "Wait for the %s table's backfill, which takes from 15 minutes to hours.".formatted(kind.label());
            case UNKNOWN ->
                "Look up %s in AWS's guide to S3 Metadata. The %s table can be queried once GET /v1/buckets/%s shows it as ACTIVE."
                        .formatted(table.status(), kind.label(), tables.bucket().name());
            case FAILED -> "Remove the cause, " + recreate(tables, kind);
            case DISABLED, MISSING -> table.isOfV1() ? replaceV1(tables, kind) : switchOn(tables, kind);
        };
    }

    private static String replaceV1(BucketTables tables, TableKind kind) {
        return "A V1 configuration has only a journal. For the other tables, delete it (%s), and then %s"
                .formatted(deleteCommand(tables), create(tables, kind));
    }

    private static String switchOn(BucketTables tables, TableKind kind) {
        String enable = "Delete the old %s table if there is one, and enable it, which AWS bills for: %s"
                .formatted(kind.label(), put(tables));
        return switch (kind) {
            case JOURNAL -> "A journal comes only with a new configuration, so " + recreate(tables, kind);
            case INVENTORY -> enable + " with {\"inventory\": true}.";
            case ANNOTATION -> enable + " with {" + ANNOTATION_ON + "}." + ABOUT_THE_ROLE;
        };
    }

    private static String recreate(BucketTables tables, TableKind kind) {
        return "delete the configuration (%s) and the tables that it leaves behind, and then %s"
                .formatted(deleteCommand(tables), create(tables, kind));
    }

    /** The request for a configuration with this table, and with the settings of the one that it replaces. */
    private static String create(BucketTables tables, TableKind kind) {
        StringJoiner body = new StringJoiner(", ", " with {", "}").setEmptyValue("");
        if (tables.journalRetentionDays() != null) {
            body.add("\"journalRetentionDays\": " + tables.journalRetentionDays());
        }
        boolean annotation = kind == TableKind.ANNOTATION || MetadataChange.isOn(tables, TableKind.ANNOTATION);
        if (annotation) {
            body.add(ANNOTATION_ON);
        }
        return put(tables) + body + "." + (annotation ? ABOUT_THE_ROLE : "");
    }

    private static String put(BucketTables tables) {
        return "PUT /v1/buckets/" + tables.bucket().name() + "/metadata-configuration";
    }

    private static String deleteCommand(BucketTables tables) {
        return "aws s3api delete-bucket-metadata-configuration --bucket "
                + tables.bucket().name();
    }
}
