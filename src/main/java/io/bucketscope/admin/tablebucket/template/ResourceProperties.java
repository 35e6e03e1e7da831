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
            Maintenance.@Nullable FileRemoval unreferencedFileRemoval)
            implements ResourceProperties {}

    record BucketPolicy(@JsonProperty("TableBucketARN") String bucket, Policy resourcePolicy)
            implements ResourceProperties {}

    record Namespace(@JsonProperty("TableBucketARN") String bucket, String namespace) implements ResourceProperties {}

    record Table(
            @JsonProperty("TableBucketARN") String bucket,
            String namespace,
            String tableName,
            String openTableFormat,
            IcebergMetadata icebergMetadata,
            Maintenance.@Nullable Compaction compaction,
            Maintenance.@Nullable Snapshots snapshotManagement)
            implements ResourceProperties {}

    record TablePolicy(@JsonProperty("TableARN") String table, Policy resourcePolicy) implements ResourceProperties {}

    record Export(String name, String type, String value) implements ResourceProperties {}

    record Encryption(
            @JsonProperty("SSEAlgorithm") String algorithm,
            @JsonProperty("KMSKeyArn") String key) {}
}
