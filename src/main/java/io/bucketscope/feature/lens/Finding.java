package io.bucketscope.feature.lens;

import static org.jooq.impl.DSL.inline;

import io.bucketscope.base.sql.Sql;
import java.util.List;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** A kind of waste or risk, and what to do about it. */
enum Finding {
    STALE_UPLOADS("""
            These multipart uploads were begun over 7 days ago and never finished. Add a lifecycle rule with \
            AbortIncompleteMultipartUpload."""),
    NONCURRENT_VERSIONS("""
            Decide how long old versions are needed. \
            GET /v1/buckets/{bucket}/inventory/lifecycle-preview?action=expire&versions=noncurrent&days=30 \
            shows what keeping them for 30 days saves."""),
    COLD_PREFIX("""
            This STANDARD data had no request on the days observed. \
            GET /v1/buckets/{bucket}/inventory/lifecycle-preview?action=transition&to=GLACIER_IR&days=30&prefix={prefix} \
            shows what moving it saves."""),
    NO_LIFECYCLE_RULES("""
            No rule moves or expires anything in this bucket. \
            GET /v1/buckets/{bucket}/inventory/breakdown?by=age shows how old its objects are."""),
    NO_NONCURRENT_EXPIRY("""
            No rule expires this bucket's old versions, so they stay for good. Add one with NoncurrentVersionExpiration."""),
    UNENCRYPTED("""
            GET /v1/buckets/{bucket}/inventory/objects?encryption=NONE&versions=all lists the versions. Restore the \
            archived ones first. Then copy each current version to its own key, naming its storage class, and in parts \
            above 5 GB. In a versioned bucket the unencrypted version stays beside the copy, and is billed, until you \
            delete it. Do not copy a noncurrent version, which would become current.""");

    private final String nextStep;

    Finding(String nextStep) {
        this.nextStep = nextStep;
    }

    /** The advice for a row of {@link Evidence}, with its bucket and prefix filled in. */
    static Field<String> nextStep(String delimiter) {
        Field<String> text = Sql.choose(Evidence.FINDING, List.of(values()), finding -> inline(finding.nextStep));
        // Without cold prefixes the column is a NULL of no type.
        Field<String> folder = ColdPrefixes.asFolder(Evidence.PREFIX.cast(String.class), delimiter);
        Field<String> prefix = DSL.function("url_encode", String.class, DSL.coalesce(folder, inline("")));
        return DSL.replace(DSL.replace(text, inline("{prefix}"), prefix), inline("{bucket}"), Evidence.BUCKET);
    }
}
