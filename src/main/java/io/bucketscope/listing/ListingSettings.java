package io.bucketscope.listing;

import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param maxObjectCalls for one question's tags and headers
 * @param maxActive how many listings run at once
 * @param parallelCalls how many calls to S3 they make at once, together
 */
@ConfigurationProperties(prefix = "bucketscope.listing", ignoreUnknownFields = false)
record ListingSettings(
        @DefaultValue("1000000") long maxVersions,
        @DefaultValue("10000") int maxObjectCalls,
        @DefaultValue("2") int maxActive,
        @DefaultValue("16") int parallelCalls) {

    static Problem tooLarge(String bucket, String detail) {
        return ProblemType.LISTING_TOO_LARGE
                .because("Bucket '" + bucket + "' has no S3 Metadata, and " + detail)
                .withFix("Enable S3 Metadata with PUT /v1/buckets/" + bucket
                        + "/metadata-configuration, or ask about a narrower prefix.");
    }
}
