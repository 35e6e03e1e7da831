package io.bucketscope.admin.tablebucket.stack;

import static io.bucketscope.admin.tablebucket.Samples.BROUGHT_KEY;
import static io.bucketscope.admin.tablebucket.Samples.DEPLOYER;
import static io.bucketscope.admin.tablebucket.Samples.ESTATE;
import static io.bucketscope.admin.tablebucket.Samples.fieldIds;
import static io.bucketscope.admin.tablebucket.Samples.json;
import static io.bucketscope.admin.tablebucket.Samples.template;
import static io.bucketscope.admin.tablebucket.Samples.withTables;
import static io.bucketscope.admin.tablebucket.Samples.yaml;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeStack;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DeploymentTest extends AwsScenario {

    private static final String NAME = "bucketscope-sales";
    private static final String STACK = "/v1/table-bucket-stacks/" + NAME;
    private static final String ORDERS = "orders: {columns: {id: {type: long}, total: {type: int}}}";
    private static final String REFUNDS = "refunds: {columns: {id: {type: long}}}";

    @Test
    void planShowApplyAndPoll() {
        aws.cloudFormation().slow = true;
        String plan = plan(ESTATE);
        assertThat(owner.get(plan).text("/state")).isEqualTo("PLANNING");
        assertThat(owner.get(STACK).text("/state")).isEqualTo("PLANNED");
        apply(plan).isProblem(409, "plan-not-ready");

        aws.cloudFormation().slow = false;
        JsonNode shown = owner.get(plan).ok().json();
        assertThat(shown.get("resources").findValuesAsString("action"))
                .containsOnly("ADD")
                .hasSameSizeAs(template(owner, ESTATE).json().get("Resources"));
        assertThat(shown.get("notes").toString())
                .contains("roles.Analyst[3]", BROUGHT_KEY, "maintenance.s3tables.amazonaws.com");

        assertThat(apply(plan).is(202).header("Location")).isEqualTo(STACK);
        assertThat(apply(plan).is(202).text("/state")).isEqualTo("APPLYING");
        assertThat(aws.calls("ExecuteChangeSet")).isEqualTo(1);
        assertThat(owner.get(STACK).text("/state")).isEqualTo("DEPLOYING");
        submit(ESTATE).isProblem(409, "stack-not-ready", "CREATE_IN_PROGRESS");

        stack().succeed();
        assertThat(owner.get(STACK).json()).isEqualTo(json("""
    {'name': 'bucketscope-sales', 'state': 'DEPLOYED', 'status': 'CREATE_COMPLETE', 'failures': [], 'fix': null,
     'tables': ['sales.shop.orders', 'sales.shop.refunds', 'archive.old.everything']}"""));
        assertThat(stack().role).isEqualTo(DEPLOYER);
        assertThat(owner.get(plan).text("/state")).isEqualTo("APPLIED");
        assertThat(apply(plan(ESTATE)).is(202).text("/state")).isEqualTo("NO_CHANGES");
    }

    @Test
    void removingATableNeedsItsNameAndRetainsIt() {
        deploy(withTables(ORDERS + ", " + REFUNDS));
        String plan = plan(withTables(ORDERS));

        apply(plan).isProblem(409, "destructive-change", "sales.shop.refunds");
        apply(plan, "sales.shop.orders", "refunds", "*").isProblem(409, "destructive-change");
        assertThat(stack().status).isEqualTo("CREATE_COMPLETE");

        JsonNode applied = apply(plan, "sales.shop.refunds").is(202).json();
        assertThat(applied.get("resources")).contains(json("""
    {'action': 'REMOVE', 'type': 'AWS::S3Tables::Table', 'subject': 'sales.shop.refunds', 'retained': true, 'deleteCommand':
     'aws s3tables delete-table --region us-east-1 --table-bucket-arn arn:aws:s3tables:us-east-1:111122223333:bucket/sales --namespace shop --name refunds'}"""));
        assertThat(applied.get("notes").toString()).contains("keeps its data");
        assertThat(stack().status).isEqualTo("UPDATE_IN_PROGRESS");
    }

    @Test
    void removingABucketNeedsEachOfItsTablesAndGivesEveryCommand() {
        deploy(ESTATE);
        String plan = plan(ESTATE.replace("  sales:", "  retail:"));

        apply(plan, "sales.shop.orders").isProblem(409, "destructive-change", "sales.shop.refunds");
        assertThat(owner.get(plan).json().findValues("deleteCommand").stream()
                        .filter(JsonNode::isString)
                        .map(command -> command.asString().split(" ", -1)[2]))
                .containsExactlyInAnyOrder(
                        "delete-table",
                        "delete-table",
                        "delete-namespace",
                        "delete-table-bucket",
                        "schedule-key-deletion");
    }

    @Test
    void aChangeToTheBucketPutsNoTableAtRisk() {
        deploy(ESTATE);
        String plan = plan(ESTATE.replace("afterDays: 5", "afterDays: 6")
                .replace("128", "256")
                .replace("name: loader", "name: mover"));

        assertThat(apply(plan).is(202).json().get("removeOrReplace")).isEmpty();
    }

    @Test
    void fieldIdsComeFromTheStackOnAnyReplica() {
        deploy(withTables(ORDERS));
        String plan =
                plan(withTables("orders: {columns: {note: {type: string}, total: {type: int}, id: {type: long}}}"));
        JsonNode shown = owner.get(plan).json();
        assertThat(shown.get("schemaChanges").findValuesAsString("impact")).containsExactly("SAFE", "SAFE");
        assertThat(shown.get("notes").toString()).contains("CloudFormation replaces", "/columns");
        apply(plan).isProblem(409, "destructive-change", "sales.shop.orders");
        apply(plan, "sales.shop.orders").is(202);
        stack().succeed();
        assertThat(fieldIds(JsonMapper.shared().readTree(stack().template), "sales.shop.orders"))
                .containsExactly("note=3", "total=2", "id=1");

        try (RunningService replica = startService()) {
            Reply next = yaml(replica.owner())
                    .send(
                            "POST",
                            "/v1/table-buckets/template",
                            withTables(
                                    "orders: {columns: {city: {type: string}, id: {type: long}, note: {type: string}, total: {type: int}}}"),
                            "account",
                            AwsStandIn.ACCOUNT,
                            "region",
                            AwsStandIn.REGION,
                            "deploymentRoleArn",
                            DEPLOYER,
                            "stack",
                            NAME);
            assertThat(fieldIds(next.ok().json(), "sales.shop.orders"))
                    .containsExactly("city=4", "id=1", "note=3", "total=2");
        }
    }

    @Test
    void aFirstDeploymentThatFailsRollsBackAndLeavesNothingBehind() {
        apply(plan(ESTATE)).is(202);
        stack().fail("Orders", "Insufficient access to perform table maintenance");
        assertThat(owner.get(STACK).text("/state")).isEqualTo("ROLLING_BACK");
        stack().endRollback(true);

        Reply report = owner.get(STACK).ok();
        assertThat(report.text("/state")).isEqualTo("ROLLED_BACK");
        assertThat(report.json().get("failures").findValuesAsString("reason"))
                .containsExactly("Insufficient access to perform table maintenance");
        assertThat(report.json().get("tables")).isEmpty();
        assertThat(stack().rollbackDeletesNewResources).isTrue();
        submit(ESTATE)
                .isProblem(
                        409,
                        "stack-not-ready",
                        "aws cloudformation delete-stack --region us-east-1 --stack-name " + NAME);
    }

    @Test
    void anUpdateThatFailsLeavesTheOldTablesAndReportsOnlyItsOwnCause() {
        deploy(withTables(ORDERS));
        for (String cause : List.of("The first cause", "The second cause")) {
            String plan = plan(withTables(ORDERS + ", " + REFUNDS));
            apply(plan).is(202);
            stack().fail("Refunds", cause);
            stack().endRollback(true);

            JsonNode report = owner.get(STACK).json();
            assertThat(report.get("failures").findValuesAsString("reason")).containsExactly(cause);
            assertThat(report.get("tables")).isEqualTo(json("['sales.shop.orders']"));
            apply(plan).isProblem(409, "plan-not-ready", "FAILED");
        }
    }

    @Test
    void aRollbackThatFailsSaysHowToGoOn() {
        deploy(withTables(ORDERS));
        apply(plan(withTables(ORDERS + ", " + REFUNDS))).is(202);
        stack().fail("Refunds", "Access denied");
        stack().endRollback(false);

        assertThat(owner.get(STACK).text("/state")).isEqualTo("FAILED");
        submit(ESTATE).isProblem(409, "stack-not-ready", "continue-update-rollback");
    }

    @Test
    void aPlanThatFailedWasOvertakenOrWasDiscardedIsNotApplied() {
        aws.cloudFormation().planFailure = "Early validation failed";
        apply(plan(ESTATE)).isProblem(409, "plan-not-ready", "Early validation failed");
        aws.cloudFormation().planFailure = null;

        String discarded = plan(ESTATE);
        owner.delete(discarded).is(204);
        owner.delete(discarded).is(204);
        apply(discarded).isProblem(404, "plan-not-found");

        String overtaken = plan(ESTATE);
        deploy(withTables(ORDERS));
        apply(overtaken).isProblem(404, "plan-not-found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Resources:\n  Database: {Type: AWS::RDS::DBInstance}", "{\"Resources\": {}}"})
    void anotherToolsStackIsLeftAlone(String template) {
        aws.cloudFormation().addStack(NAME, template);

        submit(ESTATE).isProblem(409, "foreign-stack");
        owner.get(STACK).isProblem(409, "foreign-stack");
        assertThat(aws.calls("CreateChangeSet")).isZero();
    }

    @Test
    void aTableThatWasAddedToTheTemplateByHandIsProtectedToo() {
        deploy(withTables(ORDERS));
        stack().template = stack().template
                .replace(
                        "\"Resources\":{",
                        "\"Resources\":{\"Extra\":{\"Type\":\"AWS::S3Tables::Table\",\"DeletionPolicy\":\"Retain\"},");
        apply(plan(withTables(ORDERS))).isProblem(409, "destructive-change", "Extra");

        stack().template = stack().template.replace("\"long\"", "\"variant\"");
        submit(withTables(ORDERS)).isProblem(409, "foreign-stack");
    }

    @Test
    void anotherDeploymentRoleIsRefusedBeforeItLocksTheStack() {
        deploy(withTables(ORDERS));

        yaml(owner)
                .send("POST", STACK + "/plans", ESTATE, "deploymentRoleArn", DEPLOYER + "-2")
                .isProblem(400, "invalid-parameter", "Deploy as " + DEPLOYER + ".");
    }

    @Test
    void aLargeTemplateGoesThroughS3() {
        String large = withTables(IntStream.range(0, 60)
                .mapToObj(i -> ORDERS.replace("orders", "t" + i))
                .collect(joining(", ")));

        submit(large).isProblem(400, "invalid-parameter", "templateBucket");
        submit(large, "templateBucket", "absent").isProblem(404, "bucket-not-found");
        apply(submit(large, "templateBucket", bucket.name).is(201).header("Location"))
                .is(202);
        stack().succeed();
        assertThat(owner.get(STACK).json().get("tables")).hasSize(60);
    }

    @Test
    void aStackInAnotherRegionIsFoundByItsLinks() {
        String plan = submit(withTables(ORDERS), "region", "eu-west-1").is(201).header("Location");

        assertThat(owner.get(plan).text("/state")).isEqualTo("READY");
        assertThat(stack().region).isEqualTo("eu-west-1");
        owner.get(STACK).isProblem(404, "stack-not-found", "us-east-1");
    }

    @Test
    void aStackOfTheFirstFormatKeepsAllItsResources() throws IOException {
        aws.cloudFormation().addStack(NAME, Files.readString(Path.of("src/test/resources/stack-format-1.json")));

        JsonNode shown = owner.get(plan(withTables(ORDERS + ", " + REFUNDS))).json();

        assertThat(owner.get(STACK).text("/tables/0")).isEqualTo("sales.shop.orders");
        assertThat(shown.get("resources").findValuesAsString("action"))
                .contains("ADD")
                .doesNotContain("REMOVE", "REPLACE");
    }

    @Test
    void cloudFormationsRefusalsAreExplained() {
        aws.refuse(
                "CreateChangeSet",
                400,
                "ValidationError",
                "Unable to fetch parameters [/roles/etl/id] from parameter store");
        submit(ESTATE).isProblem(422, "deployment-refused", "/roles/etl/id");

        aws.refuse("DescribeStacks", 403, "AccessDenied", "no");
        submit(ESTATE).isProblem(502, "aws-access-denied", "cloudformation:DescribeStacks");
    }

    private void deploy(String configuration) {
        apply(plan(configuration)).is(202);
        stack().succeed();
    }

    private String plan(String configuration) {
        return submit(configuration).is(201).header("Location");
    }

    private Reply submit(String configuration, String... parameters) {
        return yaml(owner)
                .send(
                        "POST",
                        STACK + "/plans",
                        configuration,
                        Stream.concat(Stream.of("deploymentRoleArn", DEPLOYER), Stream.of(parameters))
                                .toArray(String[]::new));
    }

    private Reply apply(String plan, String... tables) {
        return tables.length == 0
                ? owner.send("POST", plan + "/apply", null)
                : owner.json()
                        .send(
                                "POST",
                                plan + "/apply",
                                JsonMapper.shared().writeValueAsString(Map.of("removeOrReplace", tables)));
    }

    private FakeStack stack() {
        return aws.cloudFormation().stack(NAME);
    }
}
