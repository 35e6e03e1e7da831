package io.bucketscope.backend.aws.s3metadata;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.problem.ProblemType;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        name = "MetadataConfiguration",
        example = "{\"journalRetentionDays\": 90, \"inventory\": true}",
        description =
                "What is left out stays as it is. A new configuration has a journal that never expires and an inventory.")
public record WantedMetadata(
        @Schema(description = "7 or more, or 0 to keep records for ever.") @Nullable
        Integer journalRetentionDays,

        @Schema(description = "Whether the inventory table is on.") @Nullable
        Boolean inventory,

        @Schema(description = "Whether the annotation table is on.") @Nullable
        Boolean annotation,

        @Schema(description = "The role with which S3 reads annotations. Needed to turn that table on.") @Nullable
        String annotationRole,

        @Schema(description = "Encrypts the tables that this request creates. Default: SSE-S3.") @Nullable
        String kmsKeyArn) {

    public static final WantedMetadata DEFAULTS = new WantedMetadata(null, null, null, null, null);

    private static final int FEWEST_DAYS = 7;

    public void check() {
        if (journalRetentionDays != null && journalRetentionDays != 0 && journalRetentionDays < FEWEST_DAYS) {
            throw ProblemType.INVALID_BODY.because("journalRetentionDays is " + journalRetentionDays
                    + ". It must be 7 or more, or 0 to keep records for ever.");
        }
        if (annotationRole != null) {
            Arns.Role.FORMAT.read("annotationRole", annotationRole);
        }
        if (kmsKeyArn != null) {
            Arns.KmsKey.FORMAT.read("kmsKeyArn", kmsKeyArn);
        }
    }
}
