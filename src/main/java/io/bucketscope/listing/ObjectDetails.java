package io.bucketscope.listing;

import static java.util.stream.Collectors.toMap;

import io.bucketscope.aws.AwsProblems;
import io.bucketscope.catalog.Listings;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.services.s3.model.Tag;

/** What S3 tells only object by object. A version that was deleted since it was listed has none of it. */
record ObjectDetails(
        boolean gone,
        @Nullable String encryption,
        @Nullable Map<String, String> metadata,
        @Nullable Map<String, String> tags) {

    static final ObjectDetails NONE = new ObjectDetails(false, null, null, null);

    private static final ObjectDetails GONE = new ObjectDetails(true, null, null, null);

    /** @param versionId {@code "null"} for the null version of a versioned bucket, and null in one that never had versions */
    record Wanted(
            Listings.Detail detail, String key, @Nullable String versionId) {}

    /** Blocks. */
    static ObjectDetails fetch(S3Client s3, String bucket, Wanted wanted) {
        boolean headers = wanted.detail() == Listings.Detail.HEADERS;
        String action = "s3:GetObject" + (wanted.versionId() == null ? "" : "Version") + (headers ? "" : "Tagging");
        return AwsProblems.explaining(action, () -> {
            try {
                return headers
                        ? of(s3.headObject(
                                head -> head.bucket(bucket).key(wanted.key()).versionId(wanted.versionId())))
                        : new ObjectDetails(
                                false,
                                null,
                                null,
                                s3
                                        .getObjectTagging(get -> get.bucket(bucket)
                                                .key(wanted.key())
                                                .versionId(wanted.versionId()))
                                        .tagSet()
                                        .stream()
                                        .collect(toMap(Tag::key, Tag::value)));
            } catch (S3Exception refusal) {
                if (refusal.statusCode() == 404) {
                    return GONE;
                }
                // HeadObject refuses an object whose key only its owner has.
                if (refusal.statusCode() == 400 && headers) {
                    // Expired credentials give the same bare status, so a call whose errors have a body must succeed
                    // first.
                    s3.listObjectVersions(list ->
                            list.bucket(bucket).prefix(wanted.key()).maxKeys(1).encodingType(EncodingType.URL));
                    return new ObjectDetails(false, "SSE-C", null, null);
                }
                throw refusal;
            }
        });
    }

    ObjectDetails and(ObjectDetails other) {
        return new ObjectDetails(
                gone || other.gone,
                encryption != null ? encryption : other.encryption,
                metadata != null ? metadata : other.metadata,
                tags != null ? tags : other.tags);
    }

    private static ObjectDetails of(HeadObjectResponse head) {
        String algorithm = head.serverSideEncryptionAsString();
        String encryption = algorithm == null
                ? null
                : Map.of("AES256", "SSE-S3", "aws:kms", "SSE-KMS", "aws:kms:dsse", "DSSE-KMS")
                        .getOrDefault(algorithm, algorithm);
        return new ObjectDetails(
                false,
                encryption,
                head.metadata().entrySet().stream()
                        .collect(toMap(
                                entry -> entry.getKey().toLowerCase(Locale.ROOT),
                                Map.Entry::getValue,
                                (first, second) -> first)),
                null);
    }
}
