package io.bucketscope.admin.tablebucket.snowflake;

import static java.util.stream.Collectors.joining;

import io.bucketscope.admin.tablebucket.PermissionSet;
import io.bucketscope.backend.aws.Arns;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Nothing here replaces an object: a new integration gets a new external id, which breaks the role's trust. */
record SnowflakeSql(Integration integration) {

    /** Snowflake's own default. */
    private static final int REFRESH_SECONDS = 30;

    private static final String PRIVATE_STORAGE = "DEFAULT_STORAGE_CONFIG = (USE_PRIVATELINK_ENDPOINT = TRUE)";

    String provisionEndpoints() {
        String region = integration.bucket().region();
        return """
    USE ROLE ACCOUNTADMIN;
    SELECT SYSTEM$PROVISION_PRIVATELINK_ENDPOINT(%s, %s);
    SELECT SYSTEM$PROVISION_PRIVATELINK_ENDPOINT(%s, %s);""".formatted(
                        literal("com.amazonaws." + region + ".s3tables"),
                        literal(host("s3tables")),
                        literal("com.amazonaws." + region + ".s3"),
                        literal(host("*.s3")));
    }

    String listEndpoints() {
        return "SELECT SYSTEM$GET_PRIVATELINK_ENDPOINTS_INFO();";
    }

    String createIntegration() {
        return """
    CREATE CATALOG INTEGRATION %s
      CATALOG_SOURCE = ICEBERG_REST
      TABLE_FORMAT = ICEBERG
      REST_CONFIG = (
        CATALOG_URI = %s
        CATALOG_API_TYPE = %s
        ACCESS_DELEGATION_MODE = VENDED_CREDENTIALS
        CATALOG_NAME = %s
      )
      REST_AUTHENTICATION = (
        TYPE = SIGV4
        SIGV4_IAM_ROLE = %s
        SIGV4_SIGNING_REGION = %s
      )
    %s  ENABLED = TRUE;""".formatted(
                identifier(integration.name()),
                literal("https://" + host("s3tables") + "/iceberg"),
                integration.privateLink() == null ? "AWS_S3TABLES" : "AWS_PRIVATE_S3TABLES",
                literal(integration.bucket().toString()),
                literal(integration.roleArn()),
                literal(integration.bucket().region()),
                settings().stream().map(setting -> "  " + setting + "\n").collect(joining()));
    }

    String alterIntegration() {
        List<String> settings = settings().isEmpty() ? List.of(refresh(REFRESH_SECONDS)) : settings();
        return settings.stream()
                .map(setting ->
                        "ALTER CATALOG INTEGRATION %s SET %s;".formatted(identifier(integration.name()), setting))
                .collect(joining("\n"));
    }

    String describeIntegration() {
        return "DESCRIBE CATALOG INTEGRATION " + identifier(integration.name()) + ";";
    }

    String createDatabase() {
        List<String> options = new ArrayList<>(List.of("CATALOG = " + literal(integration.name())));
        if (!integration.namespaces().isEmpty()) {
            options.add(integration.namespaces().stream()
                    .map(SnowflakeSql::literal)
                    .collect(joining(", ", "ALLOWED_NAMESPACES = (", ")")));
        }
        if (integration.access() == PermissionSet.READER) {
            options.add("ALLOWED_WRITE_OPERATIONS = NONE");
        }
        return "CREATE DATABASE %s%s\n  LINKED_CATALOG = (\n    %s\n  );"
                .formatted(
                        integration.existing() ? "IF NOT EXISTS " : "",
                        identifier(integration.database()),
                        String.join("\n    ", options));
    }

    /** The settings that both CREATE and ALTER take. */
    private List<String> settings() {
        return Stream.concat(
                        Stream.ofNullable(integration.privateLink()).map(link -> PRIVATE_STORAGE),
                        Stream.ofNullable(integration.refreshSeconds()).map(SnowflakeSql::refresh))
                .toList();
    }

    private String host(String service) {
        String region = integration.bucket().region();
        return String.join(".", service, region, Arns.partitionOf(region).dnsSuffix());
    }

    private static String refresh(int seconds) {
        return "REFRESH_INTERVAL_SECONDS = " + seconds;
    }

    private static String identifier(String name) {
        return '"' + name + '"';
    }

    private static String literal(String text) {
        return "'" + text + "'";
    }
}
