package io.bucketscope.backend.aws.athena;

import io.bucketscope.backend.aws.AwsProblems;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.Job;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.athena.model.AthenaError;
import software.amazon.awssdk.services.athena.model.InvalidRequestException;
import software.amazon.awssdk.services.athena.model.QueryExecutionState;
import software.amazon.awssdk.services.athena.model.QueryExecutionStatus;
import software.amazon.awssdk.services.athena.model.TooManyRequestsException;

/** Says why Athena did not answer, and what to do. Error types alone do not tell the causes apart, so the text counts too. */
final class AthenaFailures {

    private static final int NO_TYPE = -1;
    private static final String NARROW =
            "Narrow the question with a prefix or a shorter window, or ask with freshness=inventory.";

    /** The first that matches wins. */
    private static final List<Cause> CAUSES = List.of(
            new Cause(
                    ProblemType.SCAN_LIMIT_EXCEEDED,
                    "Bytes scanned limit",
                    type -> false,
                    NARROW + " Or raise the workgroup's BytesScannedCutoffPerQuery."),
            new Cause(
                    ProblemType.LAKE_FORMATION_DENIED,
                    "Lake ?Formation|does not have any privilege|Iceberg cannot access the requested resource",
                    type -> type == 234,
                    "In Lake Formation, grant the service's role SELECT and DESCRIBE on all tables of the bucket's namespace, in the catalog "
                            + "<account>:s3tablescatalog/aws-s3 (aws lakeformation grant-permissions), and allow it lakeformation:GetDataAccess."),
            new Cause(
                    ProblemType.CATALOG_NOT_FOUND,
                    "CATALOG_NOT_FOUND|Catalog \\S+ (does not exist|(was |is )?not found)",
                    type -> false,
                    "Register s3tablescatalog in this Region's Glue Data Catalog: PUT /v1/setup/catalog does it."),
            new Cause(
                    ProblemType.AWS_ACCESS_DENIED,
                    "Access ?Denied|not authorized|PERMISSION_DENIED",
                    type -> type == 1500 || type == 1501,
                    "Allow the service's role to read the tables (s3tables, glue), to write results (s3) and to use their keys (kms). GET /v1/setup/iam-policy gives the policy, and with feature=createTables and tableBucket={tableBucket} that for DDL."),
            new Cause(
                    ProblemType.TABLE_NOT_FOUND,
                    "(TABLE|SCHEMA)_NOT_FOUND",
                    type -> type == 1301 || type == 1110,
                    "Check the table's state with GET /v1/buckets/{bucket}. If it is active, the service's role cannot see it: "
                            + "allow glue:GetDatabase and glue:GetTable, or grant it in Lake Formation."),
            new Cause(
                    ProblemType.QUERY_TIMEOUT,
                    "time ?out|timed out|EXCEEDED_TIME_LIMIT",
                    type -> type == 206 || type == 210,
                    NARROW),
            new Cause(
                    ProblemType.AWS_THROTTLED,
                    "throttl|Rate exceeded|SlowDown",
                    type -> type >= 1400 && type <= 1406,
                    "Ask again shortly. If it keeps happening, raise the quota in AWS Service Quotas."),
            new Cause(ProblemType.QUERY_TOO_LARGE, "exhausted resources", type -> type >= 0 && type <= 8, NARROW));

    private record Cause(ProblemType problem, String text, IntPredicate errorType, String fix) {

        boolean explains(String message, int type) {
            return errorType.test(type)
                    || Pattern.compile(text, Pattern.CASE_INSENSITIVE)
                            .matcher(message)
                            .find();
        }

        Problem toProblem(String message) {
            Problem found = problem.because("Athena: " + message).withFix(fix);
            return problem == ProblemType.AWS_THROTTLED ? found.withRetryAfter(Duration.ofSeconds(5)) : found;
        }
    }

    private AthenaFailures() {}

    /** @param statement whether the caller wrote the SQL, and so can correct it */
    static Problem of(QueryExecutionStatus status, boolean statement) {
        Optional<AthenaError> error = Optional.ofNullable(status.athenaError());
        String message = error.map(AthenaError::errorMessage)
                .or(() -> Optional.ofNullable(status.stateChangeReason()))
                .orElse("No reason was given.");
        int type = error.map(AthenaError::errorType).orElse(NO_TYPE);
        if (statement && isCallersMistake(type) && !message.contains("CATALOG_NOT_FOUND")) {
            return ProblemType.INVALID_SQL.because("Athena: " + message);
        }
        return knownCause(message, type)
                .orElseGet(() -> status.state() == QueryExecutionState.CANCELLED
                        ? Job.cancelled()
                        : ProblemType.QUERY_FAILED.because("Athena: " + message));
    }

    static Problem ofStart(Throwable failure, boolean statement) {
        Throwable cause = Problem.unwrap(failure);
        if (cause instanceof TooManyRequestsException) {
            return ProblemType.TOO_MANY_QUERIES
                    .because("The account is at Athena's limit of active queries.")
                    .withRetryAfter(Duration.ofSeconds(5));
        }
        Optional<Problem> known = Optional.empty();
        if (cause instanceof InvalidRequestException refusal) {
            String message = AwsProblems.errorMessage(refusal);
            known = statement && "MALFORMED_QUERY".equals(refusal.athenaErrorCode())
                    ? Optional.of(ProblemType.INVALID_SQL.because("Athena: " + message))
                    : knownCause(message, NO_TYPE);
        }
        return known.orElseGet(() -> AwsProblems.explain("athena:StartQueryExecution", failure));
    }

    /** Whether the call may work a little later. That includes bad credentials, which get renewed. */
    static boolean isTransient(Throwable failure) {
        if (!(Problem.unwrap(failure) instanceof SdkException)) {
            return false;
        }
        Problem problem = AwsProblems.explain("a call to Athena", failure);
        return problem.retryAfter().isPresent() || problem.type() == ProblemType.AWS_CREDENTIALS;
    }

    static Problem overdue(Duration timeout) {
        return ProblemType.QUERY_TIMEOUT
                .because("The query had not finished after " + timeout.toSeconds() + " seconds, and was stopped.")
                .withFix(NARROW + " Or raise bucketscope.athena.query-timeout.");
    }

    static Problem resultExpired() {
        return ProblemType.RESULT_GONE
                .because("Athena's result has expired or was deleted.")
                .withFix("Ask the question again with 'Cache-Control: no-cache'.");
    }

    private static Optional<Problem> knownCause(String message, int type) {
        return CAUSES.stream()
                .filter(cause -> cause.explains(message, type))
                .findFirst()
                .map(cause -> cause.toProblem(message));
    }

    /** Athena's error types for bad data, syntax or arguments and for unsupported or missing things, less rejections and cancellations. */
    private static boolean isCallersMistake(int type) {
        return type >= 1000 && type < 1400 && !Set.of(1008, 1011, 1014).contains(type);
    }
}
