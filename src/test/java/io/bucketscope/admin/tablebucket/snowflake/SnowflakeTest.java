package io.bucketscope.admin.tablebucket.snowflake;

import static io.bucketscope.admin.iam.IamRequest.Decision.ALLOWED;
import static io.bucketscope.admin.iam.IamRequest.Decision.DENIED;
import static io.bucketscope.admin.iam.IamRequest.Decision.NOT_ALLOWED;
import static io.bucketscope.admin.tablebucket.Samples.BROUGHT_KEY;
import static io.bucketscope.admin.tablebucket.Samples.DEPLOYER;
import static io.bucketscope.admin.tablebucket.Samples.ROLES;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.admin.iam.IamRequest;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SnowflakeTest {

    private static final String BUCKET = "arn:aws:s3tables:eu-west-1:111122223333:bucket/shop-sales";
    private static final String TABLE = BUCKET + "/table/1";
    private static final String USER = "arn:aws:iam::999988887777:user/abc1-b";
    private static final String TRUST = "snowflakeUserArn: " + USER + "\nexternalId: AB1_SFCRole=2_x+y/z=\n";
    private static final String ENDPOINTS =
            "privateConnectivity:\n  s3TablesEndpointId: vpce-0000000a\n  s3EndpointId: vpce-0000000b\n";
    private static final IamRequest ROLE = IamRequest.byRole(ROLES + "snowflake");

    @Test
    void theStepsComeInOrderAndTheTrustPolicyOnceItCanBeWritten() {
        Reply first = ask(BUCKET, "");
        assertThat(names(first))
                .containsExactly("iam-policy", "catalog-integration", "describe-integration", "database");
        assertThat(first.warnings()).containsExactly("trust-policy-pending");
        assertThat(first.json().get("limits").toString()).contains("CTAS", "vended credentials");

        Reply second = ask(BUCKET, TRUST + "namespaces: [shop, web]\ndatabase: select");
        assertThat(names(second)).containsExactly("iam-policy", "catalog-integration", "trust-policy", "database");
        assertThat(sql(second, "catalog-integration")).isEqualTo("""
    CREATE CATALOG INTEGRATION "S3TABLES_SHOP_SALES_CATALOG"
      CATALOG_SOURCE = ICEBERG_REST
      TABLE_FORMAT = ICEBERG
      REST_CONFIG = (
        CATALOG_URI = 'https://s3tables.eu-west-1.amazonaws.com/iceberg'
        CATALOG_API_TYPE = AWS_S3TABLES
        ACCESS_DELEGATION_MODE = VENDED_CREDENTIALS
        CATALOG_NAME = 'arn:aws:s3tables:eu-west-1:111122223333:bucket/shop-sales'
      )
      REST_AUTHENTICATION = (
        TYPE = SIGV4
        SIGV4_IAM_ROLE = 'arn:aws:iam::111122223333:role/snowflake'
        SIGV4_SIGNING_REGION = 'eu-west-1'
      )
      ENABLED = TRUE;""");
        assertThat(sql(second, "database")).isEqualToNormalizingWhitespace("""
    CREATE DATABASE "SELECT" LINKED_CATALOG = (
      CATALOG = 'S3TABLES_SHOP_SALES_CATALOG' ALLOWED_NAMESPACES = ('shop', 'web') ALLOWED_WRITE_OPERATIONS = NONE );""");
    }

    @Test
    void onlySnowflakesUserWithTheExternalIdMayAssumeTheRole() {
        JsonNode trust = policy(ask(BUCKET, TRUST), "trust-policy");
        IamRequest user = IamRequest.byRole(USER);

        assertThat(Stream.of(
                                user.with("sts:ExternalId", "AB1_SFCRole=2_x+y/z="),
                                user.with("sts:ExternalId", "other"),
                                user,
                                ROLE.with("sts:ExternalId", "AB1_SFCRole=2_x+y/z="))
                        .map(request -> request.decide("sts:AssumeRole", ROLE.principal(), trust)))
                .containsExactly(ALLOWED, NOT_ALLOWED, NOT_ALLOWED, NOT_ALLOWED);
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "access: writer, 2", "access: admin, 3"})
    void theRoleOnlyReadsUnlessMoreIsAsked(String access, int allowed) {
        JsonNode policy = policy(ask(BUCKET, access + "\nkmsKeyArn: " + BROUGHT_KEY), "iam-policy");
        List<String> actions = List.of("GetTableData", "PutTableData", "DeleteTable", "PutTablePolicy");

        assertThat(actions)
                .filteredOn(action -> ROLE.decide("s3tables:" + action, TABLE, policy) == ALLOWED)
                .isEqualTo(actions.subList(0, allowed));
        assertThat(ROLE.decide("s3tables:GetTableData", BUCKET + "-2/table/1", policy))
                .isEqualTo(NOT_ALLOWED);
        assertThat(ROLE.decide("kms:Decrypt", BROUGHT_KEY, policy)).isEqualTo(ALLOWED);
    }

    @Test
    void awsOwnBucketCanOnlyBeRead() {
        String managed = BUCKET.replace("shop-sales", "aws-s3");

        assertThat(ROLE.decide(
                        "s3tables:GetTableData",
                        managed + "/table/1",
                        policy(ask(managed, "namespaces: [b_my-bucket]"), "iam-policy")))
                .isEqualTo(ALLOWED);
        ask(managed, "access: writer").isProblem(400, "invalid-parameter", "must be reader");
        assertThat(ask(managed, ENDPOINTS).warnings()).contains("managed-bucket-policy");
    }

    @Test
    void anExistingIntegrationIsAlteredAndNeverReplaced() {
        Reply plain = ask(BUCKET, "existing: true\nintegration: lake\nrefreshIntervalSeconds: 60");
        Reply linked = ask(BUCKET, "existing: true\nintegration: lake\n" + ENDPOINTS);

        assertThat(sql(plain, "catalog-integration"))
                .isEqualTo("ALTER CATALOG INTEGRATION \"LAKE\" SET REFRESH_INTERVAL_SECONDS = 60;");
        assertThat(sql(linked, "catalog-integration"))
                .isEqualTo(
                        "ALTER CATALOG INTEGRATION \"LAKE\" SET DEFAULT_STORAGE_CONFIG = (USE_PRIVATELINK_ENDPOINT = TRUE);");
        assertThat(sql(plain, "database")).startsWith("CREATE DATABASE IF NOT EXISTS");
        assertThat(plain.body() + linked.body()).doesNotContain("REPLACE", "CREATE CATALOG");
        assertThat(linked.warnings()).contains("catalog-stays-public");
    }

    @Test
    void privateConnectivityProvisionsEndpointsFirstAndClosesTheBucketLast() {
        Reply pending = ask(BUCKET, TRUST + "privateConnectivity: {}");
        assertThat(pending.warnings()).containsExactly("endpoint-policy-pending", "other-readers-cut-off");
        assertThat(sql(pending, "provision-endpoints"))
                .contains(
                        "('com.amazonaws.eu-west-1.s3tables', 's3tables.eu-west-1.amazonaws.com')",
                        "('com.amazonaws.eu-west-1.s3', '*.s3.eu-west-1.amazonaws.com')");
        assertThat(sql(pending, "catalog-integration"))
                .contains("AWS_PRIVATE_S3TABLES", "USE_PRIVATELINK_ENDPOINT = TRUE");

        assertThat(names(ask(BUCKET, TRUST + ENDPOINTS)))
                .containsExactly(
                        "iam-policy",
                        "provision-endpoints",
                        "list-endpoints",
                        "catalog-integration",
                        "trust-policy",
                        "database",
                        "endpoint-policy");
    }

    @Test
    void theEndpointPolicyDeniesEveryOtherPathButCanBeUndone() {
        JsonNode policy = policy(ask(BUCKET, ENDPOINTS + "  exemptRoleArns: ['" + DEPLOYER + "']"), "endpoint-policy");
        Function<IamRequest, IamRequest.Decision> read =
                request -> request.decide("s3tables:GetTableData", TABLE, policy);

        assertThat(Stream.of(
                                ROLE,
                                ROLE.with("aws:SourceVpce", "vpce-0000000c"),
                                ROLE.with("aws:CalledVia", "athena.amazonaws.com"))
                        .map(read))
                .containsOnly(DENIED);
        assertThat(Stream.of(
                                ROLE.with("aws:SourceVpce", "vpce-0000000a"),
                                ROLE.with("aws:SourceVpce", "vpce-0000000b"),
                                ROLE.with("aws:CalledVia", "s3tables.amazonaws.com"),
                                IamRequest.byService("maintenance.s3tables.amazonaws.com"),
                                IamRequest.byRole(DEPLOYER))
                        .map(read))
                .containsOnly(NOT_ALLOWED);
        assertThat(ROLE.decide("s3tables:ListTables", BUCKET, policy)).isEqualTo(DENIED);
        assertThat(ROLE.decide("s3tables:DeleteTableBucketPolicy", BUCKET, policy))
                .isEqualTo(NOT_ALLOWED);
    }

    @Test
    void aNamespacesPolicyLeavesTheOthersAloneAndLetsNoTableOut() {
        JsonNode policy = policy(ask(BUCKET, ENDPOINTS + "  namespace: shop"), "endpoint-policy");
        IamRequest inShop = ROLE.with("s3tables:namespace", "shop");

        assertThat(Stream.of("GetTableData", "PutTableData", "DeleteTable", "RenameTable")
                        .map(action -> inShop.decide("s3tables:" + action, TABLE, policy)))
                .containsOnly(DENIED);
        assertThat(Stream.of(inShop.with("aws:SourceVpce", "vpce-0000000a"), ROLE.with("s3tables:namespace", "web"))
                        .map(request -> request.decide("s3tables:GetTableData", TABLE, policy)))
                .containsOnly(NOT_ALLOWED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
 integration: 'a"; DROP DATABASE x; --' | integration is
 database: a b | database is
 namespaces: ["x')"] | namespaces is
 namespaces: ['y\\'] | namespaces is
 kmsKeyArn: "*" | kmsKeyArn is
 refreshIntervalSeconds: 29 | from 30 to 86400
 existing: true | integration is required
 externalId: AB12 | snowflakeUserArn is required
 privateConnectivity: {s3EndpointId: vpce-0000000a} | s3TablesEndpointId is required
 privateConnectivity: {namespace: "*"} | namespace is
 privateConnectivity: {exemptRoleArns: ["*"]} | exemptRoleArns is
 """)
    void noValueCanLeaveItsQuotesOrWidenAPolicy(String field, String complaint) {
        ask(BUCKET, field).isProblem(400, "invalid-parameter", complaint);
    }

    /** @param more further fields, in YAML */
    private static Reply ask(String bucket, String more) {
        Object body = new Yaml().load("tableBucketArn: %s\nroleArn: %s\n%s".formatted(bucket, ROLE.principal(), more));
        return RunningService.demo()
                .owner()
                .json()
                .send("POST", "/v1/integrations/snowflake", JsonMapper.shared().writeValueAsString(body));
    }

    private static List<String> names(Reply reply) {
        return reply.ok().json().get("steps").findValuesAsString("name");
    }

    private static String sql(Reply reply, String step) {
        return reply.text("/steps/" + names(reply).indexOf(step) + "/sql");
    }

    private static JsonNode policy(Reply reply, String step) {
        return reply.json().requiredAt("/steps/" + names(reply).indexOf(step) + "/policy");
    }
}
