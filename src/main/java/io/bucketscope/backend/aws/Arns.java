package io.bucketscope.backend.aws;

import io.bucketscope.base.parameter.Format;
import software.amazon.awssdk.regions.PartitionMetadata;
import software.amazon.awssdk.regions.Region;

public final class Arns {

    public interface Role {
        Format<String> FORMAT =
                Format.matching("arn:aws[a-z-]*:iam::\\d{12}:role/[\\w+=,.@/-]{1,576}", "the ARN of an IAM role");
    }

    public interface KmsKey {
        Format<String> FORMAT =
                Format.matching("arn:aws[a-z-]*:kms:[a-z0-9-]{1,30}:\\d{12}:key/[\\w-]{1,128}", "the ARN of a KMS key");
    }

    public interface RegionName {
        Format<String> FORMAT =
                Format.matching("[a-z]{2,4}(-[a-z]{1,12}){1,2}-\\d{1,2}", "an AWS Region such as eu-west-1");
    }

    private Arns() {}

    /** Does not use the SDK's {@code Arn}, which refuses a partial resource such as {@code role/}. Patterns need those. */
    public static String of(String partition, String service, String region, String account, String resource) {
        return String.join(":", "arn", partition, service, region, account, resource);
    }

    public static PartitionMetadata partitionOf(String region) {
        return PartitionMetadata.of(Region.of(region));
    }
}
