package io.bucketscope.admin.tablebucket.template;

import static io.bucketscope.admin.iam.IamRequest.Decision.ALLOWED;
import static io.bucketscope.admin.iam.IamRequest.Decision.DENIED;
import static io.bucketscope.admin.iam.IamRequest.Decision.NOT_ALLOWED;
import static io.bucketscope.admin.tablebucket.Samples.BROUGHT_KEY;
import static io.bucketscope.admin.tablebucket.Samples.DEPLOYER;
import static io.bucketscope.admin.tablebucket.Samples.ESTATE;
import static io.bucketscope.admin.tablebucket.Samples.ROLES;
import static io.bucketscope.admin.tablebucket.Samples.json;
import static io.bucketscope.admin.tablebucket.Samples.resource;
import static io.bucketscope.admin.tablebucket.Samples.template;
import static io.bucketscope.admin.tablebucket.Samples.withTables;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.admin.iam.IamRequest;
import io.bucketscope.admin.iam.IamRequest.Decision;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Who may do what once the template is deployed, by IAM's rules. */
class PolicyDecisionsTest {

    private static final String BUCKET = "arn:aws:s3tables:us-east-1:111122223333:bucket/sales";
    private static final Map<String, String> SSM =
            Map.of("/roles/etl/id", "AROAETL00000000000001", "/roles/us-east-1/analyst", ROLES + "team/analyst");
    private static final String MAINTENANCE = "maintenance.s3tables.amazonaws.com";

    private static final List<String> READ = List.of("GetTable", "GetTableData", "GetTableMetadataLocation");
    private static final List<String> WRITE = List.of("PutTableData", "UpdateTableMetadataLocation");
    private static final List<String> MANAGE = List.of("DeleteTable", "RenameTable");

    private final JsonNode estate = deployed(ESTATE);

    @ParameterizedTest
    @CsvSource({
        "owner, AROAOTHER000000000001, admin, admin",
        "loader, AROAOTHER000000000001, writer, writer",
        "service-role/jobs/loader, AROAOTHER000000000001, writer, writer",
        "anything, AROAETL00000000000001, writer, writer",
        "team/analyst, AROAOTHER000000000001, reader, writer",
        "anything, AROAANALYST0000000001, reader, writer",
        "aws-reserved/sso.amazonaws.com/eu-west-1/AWSReservedSSO_Readers_0123456789abcdef, AROAOTHER000000000001, reader, writer",
        "aws-reserved/sso.amazonaws.com/AWSReservedSSO_Readers_Guests_0123456789abcdef, AROAOTHER000000000001, none, none",
        "downloader, AROAOTHER000000000001, none, none",
        "intern, AROAETL000000000000012, none, none"
    })
    void aRoleHasItsSetAndIsDeniedTheRest(String role, String id, String onOrders, String onRefunds) {
        IamRequest request = IamRequest.byRole(ROLES + role, id);

        assertSet(estate, request, "orders", onOrders);
        assertSet(estate, request, "refunds", onRefunds);
        assertThat(onBucket(request, "ListTables")).isEqualTo(onOrders.equals("none") ? DENIED : ALLOWED);
        assertThat(onBucket(request, "CreateTable")).isEqualTo(onOrders.equals("admin") ? ALLOWED : DENIED);
        assertThat(onKey(request, "Decrypt")).isEqualTo(onOrders.equals("none") ? NOT_ALLOWED : ALLOWED);
    }

    @Test
    void aRoleThatIsGrantedOneTableReadsThatAndNoOther() {
        IamRequest auditor = IamRequest.byRole("arn:aws:iam::444455556666:role/auditor");

        assertSet(estate, auditor, "orders", "reader");
        assertSet(estate, auditor, "refunds", "none");
        assertThat(onKey(auditor, "Decrypt")).isEqualTo(ALLOWED);
        assertThat(onBucket(auditor, "GetNamespace"))
                .as("left to its IAM policy")
                .isEqualTo(NOT_ALLOWED);
    }

    @Test
    void aNamesakeInAnotherAccountHasNothing() {
        IamRequest stranger = IamRequest.byRole("arn:aws:iam::999999999999:role/loader");

        assertSet(estate, stranger, "orders", "none");
        assertThat(onKey(stranger, "Decrypt")).isEqualTo(NOT_ALLOWED);
    }

    @Test
    void nobodyGetsInWithoutTls() {
        IamRequest plain = IamRequest.byRole(ROLES + "owner").with("aws:SecureTransport", "false");

        assertThat(onBucket(plain, "ListTables")).isEqualTo(DENIED);
        assertThat(plain.decide("s3tables:GetTableData", BUCKET + "/table/orders", tablePolicy(estate, "orders")))
                .isEqualTo(DENIED);
    }

    @Test
    void onlyTheDeploymentRoleMayChangeAPolicy() {
        IamRequest deployer = IamRequest.byRole(DEPLOYER);

        assertThat(onBucket(IamRequest.byRole(ROLES + "owner"), "PutTableBucketPolicy"))
                .isEqualTo(DENIED);
        assertThat(onTable(estate, IamRequest.byRole(ROLES + "owner"), "orders", "DeleteTablePolicy"))
                .isEqualTo(DENIED);
        for (String action :
                List.of("PutTableBucketPolicy", "CreateTable", "PutTablePolicy", "PutTableData", "DeleteTable")) {
            assertThat(List.of(onBucket(deployer, action), onTable(estate, deployer, "refunds", action)))
                    .as(action)
                    .doesNotContain(DENIED);
        }
        assertThat(onKey(deployer, "GenerateDataKey")).isEqualTo(ALLOWED);
    }

    @Test
    void theAccountManagesTheKeyAndCannotUseIt() {
        IamRequest account = IamRequest.byRole("arn:aws:iam::111122223333:root");

        assertThat(onKey(account, "PutKeyPolicy")).isEqualTo(ALLOWED);
        assertThat(List.of(onKey(account, "Decrypt"), onKey(account, "CreateGrant")))
                .containsOnly(NOT_ALLOWED);
    }

    @Test
    void maintenanceUsesEachKeyForItsOwnBucketOnly() {
        IamRequest onSales =
                IamRequest.byService(MAINTENANCE).with("kms:EncryptionContext:aws:s3:arn", BUCKET + "/table/orders");
        IamRequest onArchive = onSales.with(
                "kms:EncryptionContext:aws:s3:arn", BUCKET.replace("sales", "archive") + "/table/everything");
        JsonNode brought = estate.at("/Metadata/Bucketscope/BroughtKeys/0");
        JsonNode broughtPolicy = json("{'Statement': " + brought.get("KeyPolicyNeeds") + "}");

        assertThat(brought.get("KeyArn").asString()).isEqualTo(BROUGHT_KEY);
        for (String action : List.of("Decrypt", "GenerateDataKey")) {
            assertThat(List.of(onKey(onSales, action), onKey(onArchive, action)))
                    .containsExactly(ALLOWED, NOT_ALLOWED);
            assertThat(Stream.of(onSales, onArchive)
                            .map(request -> request.decide("kms:" + action, BROUGHT_KEY, broughtPolicy)))
                    .containsExactly(NOT_ALLOWED, ALLOWED);
        }
        assertThat(onTable(estate, onSales, "refunds", "PutTableData")).isNotEqualTo(DENIED);
    }

    @Test
    void aBucketWhoseOnlyRoleIsUnresolvedIsClosed() {
        JsonNode closed = deployed(withTables("orders: {columns: {c: {type: int}}}")
                .replace(
                        "roles: {}",
                        "roles: {R: [{name: '{{org}}-admin'}]}, accessPolicies: {P: {ReadWriteSuperRoles: [R]}}")
                .replace("[]", "[P]"));

        assertSet(closed, IamRequest.byRole(ROLES + "acme-admin"), "orders", "none");
        assertThat(closed.get("Resources").findValuesAsString("Sid")).noneMatch(sid -> sid.startsWith("AllowAdmins"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void inAnyConfigurationARoleHasTheLargerOfItsBucketAndTableSets(long seed) {
        Random random = new Random(seed);
        List<String> sets = List.of("none", "reader", "writer", "admin");
        List<String> tiers = List.of("", "ReadRoles", "ReadWriteRoles", "ReadWriteSuperRoles");
        int[][] levels =
                Stream.generate(() -> random.ints(6, 0, 4).toArray()).limit(3).toArray(int[][]::new);
        String roles = IntStream.range(0, 6)
                .mapToObj(role -> "r%d: [{%s%1$d}]"
                        .formatted(
                                role,
                                List.of("arn: " + ROLES + "r", "name: r", "id: AROA0000000000000000")
                                        .get(role % 3)))
                .collect(joining(", "));
        String policies = IntStream.range(0, 3)
                .mapToObj(policy -> IntStream.range(1, 4)
                        .mapToObj(tier -> tiers.get(tier) + ": "
                                + IntStream.range(0, 6)
                                        .filter(role -> levels[policy][role] == tier)
                                        .mapToObj(role -> "r" + role)
                                        .toList())
                        .collect(joining(", ", "p" + policy + ": {", "}")))
                .collect(joining(", "));
        JsonNode template = deployed(withTables(
                        "t1: {accessPolicies: [p1], columns: &c {c: {type: int}}}, t2: {accessPolicies: [p2], columns: *c}")
                .replace("[]", "[p0]")
                .replace("roles: {}", "roles: {%s}, accessPolicies: {%s}".formatted(roles, policies)));

        for (int role = 0; role < 6; role++) {
            for (int table = 1; table <= 2; table++) {
                assertSet(
                        template,
                        IamRequest.byRole(ROLES + "r" + role, "AROA0000000000000000" + role),
                        "t" + table,
                        sets.get(Math.max(levels[0][role], levels[table][role])));
            }
        }
    }

    /** DENIED is an explicit denial, which no IAM policy of the role's can undo. */
    private static void assertSet(JsonNode template, IamRequest request, String table, String set) {
        Map.of(READ, !set.equals("none"), WRITE, set.matches("writer|admin"), MANAGE, set.equals("admin"))
                .forEach((actions, allowed) ->
                        actions.forEach(action -> assertThat(onTable(template, request, table, action))
                                .as("%s: %s on %s", request.principal(), action, table)
                                .isEqualTo(allowed ? ALLOWED : DENIED)));
    }

    private static Decision onTable(JsonNode template, IamRequest request, String table, String action) {
        return request.decide(
                "s3tables:" + action, BUCKET + "/table/" + table, bucketPolicy(template), tablePolicy(template, table));
    }

    private Decision onBucket(IamRequest request, String action) {
        return request.decide("s3tables:" + action, BUCKET, bucketPolicy(estate));
    }

    private Decision onKey(IamRequest request, String action) {
        return request.decide(
                "kms:" + action,
                "the key",
                resource(estate, "KMS::Key", "sales").at("/Properties/KeyPolicy"));
    }

    private static JsonNode bucketPolicy(JsonNode template) {
        return resource(template, "S3Tables::TableBucketPolicy", "sales").at("/Properties/ResourcePolicy");
    }

    private static JsonNode tablePolicy(JsonNode template, String table) {
        return resource(template, "S3Tables::TablePolicy", "sales.shop." + table)
                .at("/Properties/ResourcePolicy");
    }

    /** The template with its functions worked out, as CloudFormation would. A table's id is its name here. */
    private static JsonNode deployed(String configuration) {
        JsonNode template = template(configuration).ok().json();
        String text = template.toString().replaceAll("\\{\"Fn::Sub\":(\"[^\"]*\")}", "$1");
        for (Map.Entry<String, JsonNode> parameter : template.path("Parameters").properties()) {
            String value = SSM.get(parameter.getValue().get("Default").asString());
            text = text.replace("{\"Ref\":\"" + parameter.getKey() + "\"}", '"' + value + '"')
                    .replace("${" + parameter.getKey() + "}", value);
        }
        for (Map.Entry<String, JsonNode> resource : template.get("Resources").properties()) {
            text = text.replace(
                    "{\"Fn::GetAtt\":[\"" + resource.getKey() + "\",\"TableARN\"]}",
                    '"' + BUCKET + "/table/"
                            + resource.getValue().at("/Properties/TableName").asString("") + '"');
        }
        return JsonMapper.shared().readTree(text);
    }
}
