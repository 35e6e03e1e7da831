package io.bucketscope.admin.tablebucket.template;

import static io.bucketscope.admin.tablebucket.Samples.BROUGHT_KEY;
import static io.bucketscope.admin.tablebucket.Samples.ESTATE;
import static io.bucketscope.admin.tablebucket.Samples.ESTATE_WITH_KEY_IN_SSM;
import static io.bucketscope.admin.tablebucket.Samples.json;
import static io.bucketscope.admin.tablebucket.Samples.resource;
import static io.bucketscope.admin.tablebucket.Samples.template;
import static io.bucketscope.admin.tablebucket.Samples.withTables;
import static io.bucketscope.admin.tablebucket.Samples.yaml;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TemplateTest {

    private final Client owner = RunningService.demo().owner();
    private final JsonNode estate = template(ESTATE).ok().json();

    @Test
    void aTableHasItsSchemaAndItsBucketsPerTableMaintenance() {
        assertThat(resource(estate, "S3Tables::Table", "sales.shop.orders").get("Properties"))
                .isEqualTo(json("""
    {'TableBucketARN': 'arn:aws:s3tables:us-east-1:111122223333:bucket/sales', 'Namespace': 'shop', 'TableName': 'orders', 'OpenTableFormat': 'ICEBERG',
     'IcebergMetadata': {
       'IcebergSchema': {'SchemaFieldList': [
         {'Id': 1, 'Name': 'id', 'Type': 'long', 'Required': true},
         {'Id': 2, 'Name': 'placed', 'Type': 'timestamptz', 'Required': false},
         {'Id': 3, 'Name': 'total', 'Type': 'decimal(10,2)', 'Required': false}]},
       'IcebergPartitionSpec': {'Fields': [
         {'FieldId': 1000, 'SourceId': 2, 'Name': 'placed_day', 'Transform': 'day'},
         {'FieldId': 1001, 'SourceId': 1, 'Name': 'id_bucket', 'Transform': 'bucket[8]'}]},
       'IcebergSortOrder': {'OrderId': 1, 'Fields': [{'SourceId': 3, 'Transform': 'identity', 'Direction': 'desc', 'NullOrder': 'nulls-last'}]}},
     'Compaction': {'Status': 'enabled', 'TargetFileSizeMB': 128},
     'SnapshotManagement': {'Status': 'disabled'}}"""));
        assertThat(resource(estate, "S3Tables::TableBucket", "sales").at("/Properties/UnreferencedFileRemoval"))
                .isEqualTo(json("{'Status': 'Enabled', 'UnreferencedDays': 5, 'NoncurrentDays': 9}"));
        assertThat(resource(estate, "S3Tables::Table", "archive.old.everything")
                        .get("Properties")
                        .propertyNames())
                .doesNotContain("Compaction", "SnapshotManagement");
    }

    @Test
    void aPartitionFieldTakesNoOtherColumnsName() {
        JsonNode spec = resource(estate, "S3Tables::Table", "archive.old.everything")
                .at("/Properties/IcebergMetadata/IcebergPartitionSpec");

        assertThat(spec.findValuesAsString("Name"))
                .containsExactly("on", "born_year_", "born_year_month", "seen_hour", "name_truncate");
        assertThat(spec.findValuesAsString("Transform"))
                .containsExactly("identity", "year", "month", "hour", "truncate[3]");
    }

    @Test
    void everyBucketIsEncryptedWithAKeyThatIsMadeOrBrought() {
        JsonNode made = resource(estate, "S3Tables::TableBucket", "sales").at("/Properties/EncryptionConfiguration");

        assertThat(made.get("SSEAlgorithm").asString()).isEqualTo("aws:kms");
        assertThat(estate.get("Resources")
                        .get(made.at("/KMSKeyArn/Fn::GetAtt/0").asString())
                        .at("/Properties/EnableKeyRotation")
                        .asBoolean())
                .isTrue();
        assertThat(resource(estate, "S3Tables::TableBucket", "archive")
                        .at("/Properties/EncryptionConfiguration/KMSKeyArn")
                        .asString())
                .isEqualTo(BROUGHT_KEY);
        assertThat(estate.get("Resources").findValuesAsString("Type")).containsOnlyOnce("AWS::KMS::Key");
    }

    @Test
    void aBroughtKeyMayBeInAnSsmParameter() {
        Reply reply = template(ESTATE_WITH_KEY_IN_SSM).ok();
        JsonNode written = reply.json();

        String parameter = resource(written, "S3Tables::TableBucket", "archive")
                .at("/Properties/EncryptionConfiguration/KMSKeyArn/Ref")
                .asString();

        assertThat(written.get("Parameters").get(parameter).get("Default").asString())
                .isEqualTo("/keys/us-east-1/archive");
        assertThat(written.get("Resources").propertyNames())
                .containsExactlyElementsOf(estate.get("Resources").propertyNames());
        assertThat(Template.parse(reply.body()).orElseThrow().warnings())
                .anyMatch(warning -> warning.startsWith("The policy of the key ssm:/keys/us-east-1/archive must have"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'ssm: /keys/us-east-1/archive'", "'{{resolve:ssm:/keys/us-east-1/archive}}'"})
    void theAcceleratorsOtherSpellingsOfAParameterMeanTheSame(String key) {
        assertThat(template(ESTATE.replaceFirst("kmsKeyArn: .*", "kmsKeyArn: " + key))
                        .ok()
                        .json())
                .isEqualTo(template(ESTATE_WITH_KEY_IN_SSM).json());
    }

    @ParameterizedTest
    @CsvSource({"ssm:/keys/*, SSM parameter", "ssm-org:/keys/archive, own naming", "ssm:/{{org}}/key, own naming"})
    void aKeyThatCannotBeFoundIsAFault(String key, String cause) {
        template(ESTATE.replaceFirst("kmsKeyArn: .*", "kmsKeyArn: " + key))
                .isProblem(400, "invalid-body", "tableBuckets.archive.kmsKeyArn", cause);
    }

    @Test
    void suppressionsForCdkNagChangeNothing() {
        String suppressions = """
                nag_suppressions:
                  by_path:
                    - path: /org/tables/sales/Resource
                      suppressions: [{id: AwsSolutions-KMS5, reason: Rotated elsewhere}]
                """;

        assertThat(template(ESTATE + suppressions).ok().json()).isEqualTo(estate);
        template(ESTATE + suppressions.replace("by_path", "tableBuckets"))
                .isProblem(400, "invalid-body", "nag_suppressions.tableBuckets");
    }

    @Test
    void whatHoldsOrGuardsDataIsRetained() {
        estate.get("Resources").forEach(resource -> {
            String type = resource.get("Type").asString();
            String expected = type.matches(".*::(TablePolicy|Parameter)") ? "" : "Retain";
            assertThat(List.of(
                            resource.path("DeletionPolicy").asString(""),
                            resource.path("UpdateReplacePolicy").asString("")))
                    .as(type)
                    .containsOnly(expected);
        });
    }

    @Test
    void aTableWaitsForItsNamespaceThePolicyAndTheBucket() {
        List<String> chain = Stream.iterate(
                        resource(estate, "S3Tables::Table", "sales.shop.orders"),
                        resource -> !resource.isMissingNode(),
                        resource -> estate.get("Resources")
                                .path(resource.at("/DependsOn/0").asString("")))
                .map(resource -> resource.get("Type").asString().replace("AWS::S3Tables::", ""))
                .toList();

        assertThat(chain).containsExactly("Table", "Namespace", "TableBucketPolicy", "TableBucket");
    }

    @Test
    void namesAndArnsAreExported() {
        assertThat(estate.get("Resources")
                        .valueStream()
                        .filter(resource -> resource.get("Type").asString().equals("AWS::SSM::Parameter"))
                        .map(export -> export.at("/Properties/Name").asString())
                        .filter(name -> name.contains("/archive/")))
                .map(name -> name.replace("/bucketscope/table-buckets/archive/", ""))
                .containsExactly(
                        "arn", "name", "kms-key-arn", "namespaces/old/name", "namespaces/old/tables/everything/arn");
    }

    @Test
    void onlyTheAcceleratorsOwnNamingIsLeftUnresolved() {
        assertThat(estate.at("/Metadata/Bucketscope/Warnings"))
                .singleElement()
                .asString()
                .contains("roles.Analyst[3]", "granted nothing");
        assertThat(estate.get("Parameters").findValuesAsString("Default"))
                .containsExactlyInAnyOrder("/roles/etl/id", "/roles/us-east-1/analyst");
        assertThat(estate.toString()).doesNotContain("intern", "{{");
    }

    @Test
    void namesThatDifferOnlyInPunctuationAreDifferentResources() {
        JsonNode template = template(withTables("a_1: &t {columns: {c: {type: int}}}, a1: *t, a__1: *t"))
                .ok()
                .json();

        assertThat(template.findValuesAsString("TableName")).containsExactly("a_1", "a1", "a__1");
    }

    @Test
    void thePartitionFollowsTheRegionAndTheRoleMustBeTheAccounts() {
        String role = "arn:aws-cn:iam::111122223333:role/deployer";
        Function<String, Reply> inRegion = region -> yaml(owner)
                .send(
                        "POST",
                        "/v1/table-buckets/template",
                        ESTATE,
                        "account",
                        "111122223333",
                        "region",
                        region,
                        "deploymentRoleArn",
                        role);

        assertThat(inRegion.apply("cn-north-1").ok().body())
                .contains("arn:aws-cn:iam::111122223333:role/owner", "arn:aws-cn:s3tables:cn-north-1:");
        inRegion.apply("us-east-1").isProblem(400, "invalid-parameter", "deploymentRoleArn");
    }

    @Test
    void whatCloudFormationOrS3WouldRefuseIsRefusedFirst() {
        String tables = IntStream.range(0, 170)
                .mapToObj(i -> "t" + i + ": {columns: {c: {type: int}}}")
                .collect(joining(", "));
        String roles = IntStream.range(0, 150)
                .mapToObj(i -> "    - name: a-role-with-quite-a-long-name-" + i + "\n")
                .collect(joining());

        template(withTables(tables)).isProblem(400, "invalid-body", "500 resources");
        template(ESTATE.replace("    - name: loader\n", roles))
                .isProblem(400, "invalid-body", "tableBuckets.sales", "20 KB");
        template(ESTATE.replace("kms:{{region}}", "kms:eu-west-1"))
                .isProblem(400, "invalid-body", "tableBuckets.archive.kmsKeyArn", "us-east-1");
    }

    @Test
    void itNeedsAdminAndEveryBucket() {
        template(RunningService.demo().as("auditor"), "not: [valid").isProblem(403, "missing-scope");
        template(RunningService.demo().as("media-team"), ESTATE).isProblem(403, "bucket-not-allowed");
    }
}
