package io.bucketscope.backend.aws;

import software.amazon.awssdk.arns.Arn;

/** Who the service is to AWS. */
public record AwsIdentity(String partition, String account, String arn) {

    static AwsIdentity of(String arn) {
        Arn parsed = Arn.fromString(arn);
        return new AwsIdentity(parsed.partition(), parsed.accountId().orElseThrow(), arn);
    }
}
