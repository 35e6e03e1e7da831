package io.bucketscope.admin.tablebucket.snowflake;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(example = """
  {"tableBucketArn": "arn:aws:s3tables:eu-west-1:111122223333:bucket/sales", "roleArn": "arn:aws:iam::111122223333:role/snowflake", "namespaces": ["shop"]}""")
record SnowflakeRequest(
        @Schema(requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        String tableBucketArn,

        @Schema(description = "The role that Snowflake assumes.", requiredMode = Schema.RequiredMode.REQUIRED) @Nullable
        String roleArn,

        @Schema(description = "The permission set: `reader` (default), `writer` or `admin`.") @Nullable
        String access,

        @Schema(description = "The key of tables that use SSE-KMS.") @Nullable
        String kmsKeyArn,

        @Schema(description = "The catalog integration's name. Default: from the bucket's.") @Nullable
        String integration,

        @Schema(description = "Whether the integration exists, so that it is altered.") @Nullable
        Boolean existing,

        @Schema(description = "How often Snowflake looks for new snapshots: 30 to 86,400.") @Nullable
        Integer refreshIntervalSeconds,

        @Schema(description = "The catalog-linked database's name. Default: from the bucket's.") @Nullable
        String database,

        @Schema(description = "The namespaces that the database shows. Default: all.") @Nullable
        List<String> namespaces,

        @Schema(description = "The IAM user that DESCRIBE CATALOG INTEGRATION shows.") @Nullable
        String snowflakeUserArn,

        @Schema(description = "The external id that it shows.") @Nullable
        String externalId,

        @Nullable PrivateConnectivity privateConnectivity) {

    @Schema(description = "Send it empty at first, and then with the ids of the two endpoints.")
    record PrivateConnectivity(
            @Nullable String s3TablesEndpointId,
            @Nullable String s3EndpointId,

            @Schema(description = "Closes only this namespace to other networks. Default: the whole bucket.") @Nullable
            String namespace,

            @Schema(description = "Roles that keep their access from anywhere.") @Nullable
            List<String> exemptRoleArns) {}
}
