package io.bucketscope.admin.tablebucket.template;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.bucketscope.admin.iam.Policy;
import io.bucketscope.admin.tablebucket.configuration.Maintenance;
import org.jspecify.annotations.Nullable;

/** The properties of each type of resource, as CloudFormation's reference lists them. */
sealed interface ResourceProperties {

    record Key(String description, boolean enableKeyRotation, Policy keyPolicy) implements ResourceProperties {}

    record Bucket(
            String tableBucketName,
            Encryption encryptionConfiguration,
            @Nullable FileRemoval unreferencedFileRemoval) implements ResourceProperties {}

    record BucketPolicy(@JsonProperty("TableBucketARN") String bucket, Policy resourcePolicy)
            implements ResourceProperties {}

    record Namespace(@JsonProperty("TableBucketARN") String bucket, String namespace) implements ResourceProperties {}

    record Table(
            @JsonProperty("TableBucketARN") String bucket,
            String namespace,
            String tableName,
            String openTableFormat,
            IcebergMetadata icebergMetadata,
            @Nullable Compaction compaction,
            @Nullable Snapshots snapshotManagement)
            implements ResourceProperties {}

    record TablePolicy(@JsonProperty("TableARN") String table, Policy resourcePolicy) implements ResourceProperties {}

    record Export(String name, String type, String value) implements ResourceProperties {}

    record Encryption(
            @JsonProperty("SSEAlgorithm") String algorithm,
            @JsonProperty("KMSKeyArn") String key) {}

    /** A bucket's status has a capital, and a table's has none. */
    record FileRemoval(
            String status,
            @Nullable Integer unreferencedDays,
            @Nullable Integer noncurrentDays) {
        static @Nullable FileRemoval of(Maintenance.@Nullable FileRemoval wanted) {
            return wanted == null
                    ? null
                    : new FileRemoval(
                            wanted.enabled() ? "Enabled" : "Disabled", wanted.afterDays(), wanted.keepNonCurrentDays());
        }
    }

    record Compaction(
            String status,
            @JsonProperty("TargetFileSizeMB") @Nullable Integer targetFileSize) {
        static @Nullable Compaction of(Maintenance.@Nullable Compaction wanted) {
            return wanted == null ? null : new Compaction(statusOf(wanted.enabled()), wanted.targetFileSizeMb());
        }
    }

    record Snapshots(
            String status,
            @Nullable Integer minSnapshotsToKeep,
            @Nullable Integer maxSnapshotAgeHours) {
        static @Nullable Snapshots of(Maintenance.@Nullable Snapshots wanted) {
            return wanted == null
                    ? null
                    : new Snapshots(statusOf(wanted.enabled()), wanted.minToKeep(), wanted.maxAgeHours());
        }
    }

    private static String statusOf(boolean enabled) {
        return enabled ? "enabled" : "disabled";
    }
}
