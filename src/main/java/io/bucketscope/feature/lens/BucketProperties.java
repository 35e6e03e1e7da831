package io.bucketscope.feature.lens;

import static io.bucketscope.feature.lens.LensColumns.BUCKET_NAME;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.jooq.impl.DSL.select;

import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.core.catalog.LensFeature;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.question.Definition;
import io.bucketscope.core.question.Limit;
import io.bucketscope.core.question.Query;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SelectLimitStep;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class BucketProperties extends LensQuestion {

    record BucketPropertiesRow(
            @Schema(example = Bucket.EXAMPLE) String bucket,
            @Nullable String region,
            @Nullable String account,
            @Nullable Boolean versioningEnabled,
            @Nullable Boolean mfaDeleteEnabled,

            @Schema(description = "Whether its default encryption is SSE-KMS.") @Nullable
            Boolean sseKmsEnabled,

            @Schema(
                    description =
                            "This and the other lifecycle counts are null without the advanced cost optimization metrics.")
            @Nullable
            Long transitionRules,

            @Nullable Long expirationRules,
            @Nullable Long noncurrentTransitionRules,
            @Nullable Long noncurrentExpirationRules,
            @Nullable Long abortIncompleteUploadRules,
            @Nullable Long expiredDeleteMarkerRules,

            @Schema(description = "This and the next are null without the advanced data protection metrics.") @Nullable
            Long sameRegionReplicationRules,

            @Nullable Long crossRegionReplicationRules) {}

    private static final Definition DEFINITION = at("bucket-properties", new OneReport())
            .summary(
                    "See how buckets are set up",
                    "One row for each bucket: versioning, encryption, and lifecycle and replication rules.")
            .gives(BucketPropertiesRow.class, Limit.OF_GROUPS);

    BucketProperties(LensSource source) {
        super(DEFINITION, new OneReport(), LensTableKind.BUCKET_PROPERTY_METRICS, source);
    }

    @Override
    CompletableFuture<Query> prepare(LensRequest request, Optional<Coverage> coverage, CoverageLookup lookup) {
        ReportDays days = days(request, coverage);
        return completedFuture(query(request, days, sql(request.reports(table), request.bucketRows(days))));
    }

    private static SelectLimitStep<?> sql(ReportTable reports, Condition rows) {
        Function<String, Field<?>> lifecycle =
                kind -> reports.onlyWith(LensFeature.COST_OPTIMIZATION, ofBucket(kind + "_lifecycle_rule_count"));
        Function<String, Field<?>> replication =
                kind -> reports.onlyWith(LensFeature.DATA_PROTECTION, ofBucket(kind + "_replication_rule_count"));
        return select(
                        BUCKET_NAME.as("bucket"),
                        DSL.max(LensColumns.AWS_REGION).as("region"),
                        DSL.max(LensColumns.AWS_ACCOUNT_ID).as("account"),
                        ofBucket("versioning_enabled_bucket_count").gt(0L).as("versioningEnabled"),
                        ofBucket("mfa_delete_enabled_bucket_count").gt(0L).as("mfaDeleteEnabled"),
                        ofBucket("sse_kms_enabled_bucket_count").gt(0L).as("sseKmsEnabled"),
                        lifecycle.apply("transition").as("transitionRules"),
                        lifecycle.apply("expiration").as("expirationRules"),
                        lifecycle.apply("non_current_version_transition").as("noncurrentTransitionRules"),
                        lifecycle.apply("non_current_version_expiration").as("noncurrentExpirationRules"),
                        lifecycle.apply("abort_incomplete_multipart_upload").as("abortIncompleteUploadRules"),
                        lifecycle.apply("expired_object_delete_marker").as("expiredDeleteMarkerRules"),
                        replication.apply("same_region").as("sameRegionReplicationRules"),
                        replication.apply("cross_region").as("crossRegionReplicationRules"))
                .from(reports.table())
                .where(rows)
                .groupBy(BUCKET_NAME)
                .orderBy(BUCKET_NAME);
    }

    /** The greatest and not the sum, since a bucket may have several rows a day. */
    private static Field<Long> ofBucket(String metric) {
        return DSL.max(LensColumns.metric(metric));
    }
}
