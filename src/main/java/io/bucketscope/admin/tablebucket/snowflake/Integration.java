package io.bucketscope.admin.tablebucket.snowflake;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.admin.tablebucket.Names;
import io.bucketscope.admin.tablebucket.PermissionSet;
import io.bucketscope.admin.tablebucket.TableBucketArn;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.parameter.ParameterProblems;
import io.bucketscope.core.catalog.TableBucketNames;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A validated request. No value holds a quote or a backslash, so none needs escaping in SQL.
 *
 * @param name in upper case, as Snowflake stores a name that is typed without quotes; likewise the database
 */
record Integration(
        TableBucketArn bucket,
        String roleArn,
        PermissionSet access,
        @Nullable String kmsKeyArn,
        String name,
        boolean existing,
        @Nullable Integer refreshSeconds,
        String database,
        List<String> namespaces,
        @Nullable Trust trust,
        @Nullable PrivateLink privateLink) {

    private static final Format<String> IDENTIFIER = Format.matching(
                    "[A-Za-z_][\\w$]{0,254}",
                    "a Snowflake name: letters, digits, _ and $, beginning with a letter or _")
            .map(name -> name.toUpperCase(Locale.ROOT));
    private static final Format<Integer> REFRESH =
            Format.wholeNumber(30, 86_400).map(Math::toIntExact);
    private static final Format<String> USER =
            Format.matching("arn:aws[a-z-]{0,20}:iam::\\d{12}:user/[\\w+=,.@/-]{1,576}", "the ARN of an IAM user");
    private static final Format<String> EXTERNAL_ID = Format.matching("[\\w+=,.@:/-]{2,1224}", "an external id");
    private static final Format<String> ENDPOINT =
            Format.matching("vpce-([0-9a-f]{8}|[0-9a-f]{17})", "a VPC endpoint's id, such as vpce-0123456789abcdef0");

    record Trust(String userArn, String externalId) {}

    /** @param endpointIds none until Snowflake has provisioned them */
    record PrivateLink(List<String> endpointIds, @Nullable String namespace, List<String> exemptRoleArns) {}

    static Integration of(SnowflakeRequest request) {
        TableBucketArn bucket = required("tableBucketArn", TableBucketArn.FORMAT, request.tableBucketArn());
        PermissionSet access =
                required("access", Format.oneOf(PermissionSet.class), requireNonNullElse(request.access(), "reader"));
        if (bucket.isManaged() && access != PermissionSet.READER) {
            throw ParameterProblems.invalid(
                    "access", access.label(), "must be reader, since only AWS writes to " + Names.MANAGED_BUCKET);
        }
        boolean existing = Boolean.TRUE.equals(request.existing());
        String stem = "s3tables_" + bucket.name().replace('-', '_');
        return new Integration(
                bucket,
                required("roleArn", Arns.Role.FORMAT, request.roleArn()),
                access,
                optional("kmsKeyArn", Arns.KmsKey.FORMAT, request.kmsKeyArn()),
                required(
                        "integration",
                        IDENTIFIER,
                        existing
                                ? request.integration()
                                : requireNonNullElse(request.integration(), stem + "_catalog")),
                existing,
                optional("refreshIntervalSeconds", REFRESH, request.refreshIntervalSeconds()),
                required("database", IDENTIFIER, requireNonNullElse(request.database(), stem)),
                each("namespaces", TableBucketNames.NAMESPACE, request.namespaces()),
                trust(request),
                Optional.ofNullable(request.privateConnectivity())
                        .map(Integration::privateLink)
                        .orElse(null));
    }

    private static @Nullable Trust trust(SnowflakeRequest request) {
        return request.snowflakeUserArn() == null && request.externalId() == null
                ? null
                : new Trust(
                        required("snowflakeUserArn", USER, request.snowflakeUserArn()),
                        required("externalId", EXTERNAL_ID, request.externalId()));
    }

    private static PrivateLink privateLink(SnowflakeRequest.PrivateConnectivity asked) {
        List<String> endpoints = asked.s3TablesEndpointId() == null && asked.s3EndpointId() == null
                ? List.of()
                : List.of(
                        required("s3TablesEndpointId", ENDPOINT, asked.s3TablesEndpointId()),
                        required("s3EndpointId", ENDPOINT, asked.s3EndpointId()));
        return new PrivateLink(
                endpoints,
                optional("namespace", TableBucketNames.NAMESPACE, asked.namespace()),
                each("exemptRoleArns", Arns.Role.FORMAT, asked.exemptRoleArns()));
    }

    private static <T> T required(String field, Format<T> format, @Nullable String text) {
        return format.read(field, text == null ? null : text.strip());
    }

    private static <T> @Nullable T optional(String field, Format<T> format, @Nullable Object value) {
        return value == null ? null : required(field, format, value.toString());
    }

    private static List<String> each(String field, Format<String> format, @Nullable List<String> texts) {
        return Stream.ofNullable(texts)
                .flatMap(List::stream)
                .map(text -> required(field, format, text))
                .distinct()
                .toList();
    }
}
