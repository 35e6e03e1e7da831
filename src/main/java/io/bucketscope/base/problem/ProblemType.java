package io.bucketscope.base.problem;

import java.util.Locale;

/** The stable codes that clients branch on, each with its HTTP status. */
public enum ProblemType {
    INVALID_PARAMETER(400),
    UNKNOWN_PARAMETER(400),
    INVALID_PAGE_TOKEN(400),
    INVALID_BODY(400),
    INVALID_SQL(400),
    SQL_NOT_READ_ONLY(400),
    UNAUTHENTICATED(401),
    MISSING_SCOPE(403),
    BUCKET_NOT_ALLOWED(403),
    BUCKET_NOT_FOUND(404),
    EXECUTION_NOT_FOUND(404),
    OBJECT_NOT_FOUND(404),
    ANNOTATION_NOT_FOUND(404),
    LENS_NOT_FOUND(404),
    NO_LENS_REPORT(404),
    STACK_NOT_FOUND(404),
    PLAN_NOT_FOUND(404),
    NOT_ON_THIS_SOURCE(409),
    FOREIGN_STACK(409),
    STACK_NOT_READY(409),
    PLAN_NOT_READY(409),
    DESTRUCTIVE_CHANGE(409),
    TOO_MANY_ANNOTATIONS(409),
    LENS_EXPORT_OFF(409),
    LENS_PENDING(409),
    ADVANCED_TIER_NEEDED(409),
    V1_CONFIGURATION(409),
    TABLE_MISSING(409),
    TABLE_NOT_READY(409),
    TABLE_BACKFILLING(409),
    TABLE_DISABLED(409),
    TABLE_FAILED(409),
    TABLE_NOT_FOUND(409),
    COLUMN_MISSING(409),
    WINDOW_NOT_COVERED(409),
    RESULT_NOT_READY(409),
    RESULT_TRUNCATED(409),
    QUERY_CANCELLED(409),
    EXECUTION_EXPIRED(410),
    RESULT_GONE(410),
    BODY_TOO_LARGE(413),
    SCAN_LIMIT_EXCEEDED(422),
    LISTING_TOO_LARGE(422),
    RESULT_TOO_LARGE(422),
    QUERY_TOO_LARGE(422),
    DEPLOYMENT_REFUSED(422),
    SCAN_BUDGET_SPENT(429),
    TOO_MANY_REQUESTS(429),
    TOO_MANY_QUERIES(429),
    TOO_MANY_EXPORTS(429),
    INTERNAL_ERROR(500),
    QUERY_FAILED(502),
    CATALOG_NOT_FOUND(502),
    AWS_ACCESS_DENIED(502),
    AWS_CREDENTIALS(502),
    AWS_ERROR(502),
    LAKE_FORMATION_DENIED(502),
    AWS_THROTTLED(503),
    AWS_UNAVAILABLE(503),
    WORKGROUP_NOT_CONFIGURED(503),
    WORKGROUP_UNUSABLE(503),
    WORKGROUP_NOT_ENCRYPTED(503),
    STILL_RUNNING(503),
    TABLE_CHANGING(503),
    SIGN_IN_UNAVAILABLE(503),
    QUERY_TIMEOUT(504),
    DISK_FULL(507);

    private final int status;

    ProblemType(int status) {
        this.status = status;
    }

    public int status() {
        return status;
    }

    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Problem because(String detail) {
        return new Problem(this, ProblemBody.of(status, code(), detail, null), null);
    }
}
