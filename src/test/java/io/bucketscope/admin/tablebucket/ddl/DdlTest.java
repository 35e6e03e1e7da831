package io.bucketscope.admin.tablebucket.ddl;

import static io.bucketscope.admin.tablebucket.Samples.faultPaths;
import static io.bucketscope.admin.tablebucket.Samples.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DdlTest extends AwsScenario {

    private static final String TABLES = "/v1/table-buckets/sales/namespaces/shop/tables";
    private static final String SMALL = "{name: orders, columns: {id: {type: long}}}";

    @Test
    void theCatalogIsInTheContextAndTheTypesAreAthenas() {
        Reply reply = post(owner, TABLES, """
    name: order
    columns:
      id: {type: long}
      count: {type: BIGINT}
      date: {type: timestamp}
      total: {type: "decimal(10, 2)"}
      city: {type: string}
    partitions:
      date: {transform: hour}
      id: {transform: bucket, numBuckets: 16}
      city: {transform: truncate, width: 2}
      count: {transform: identity}
    """);

        assertThat(question(1).sql).isEqualTo("""
    CREATE TABLE `shop`.`order` (
      `id` bigint,
      `count` bigint,
      `date` timestamp,
      `total` decimal(10,2),
      `city` string
    )
    PARTITIONED BY (hour(`date`), bucket(16, `id`), truncate(2, `city`), `count`)
    TBLPROPERTIES ('table_type' = 'ICEBERG')""");
        assertThat(List.of(question(1).catalog, question(1).database)).containsExactly("s3tablescatalog/sales", "shop");
        assertThat(reply.rows()).isEmpty();
        assertThat(reply.text("/question")).isEqualTo("ddl");
        assertThat(reply.json().at("/stats/estimatedCostUsd").asDouble()).isZero();
        assertThat(owner.get(reply.execution() + "/results").rows()).isEmpty();
        assertThat(owner.get(reply.execution() + "/results", "format", "csv")
                        .ok()
                        .body())
                .isBlank();
        assertThat(aws.operationsCalled()).doesNotContain("GetObject", "GetQueryResults");
    }

    @Test
    void addingColumnsIsNeverSharedOrReused() {
        for (int i = 0; i < 2; i++) {
            post(owner, TABLES + "/orders/columns", "{\"columns\": {\"note\": {\"type\": \"string\"}}}")
                    .ok();
        }

        assertThat(aws.athena().queries())
                .map(query -> query.sql)
                .containsExactlyElementsOf(
                        Collections.nCopies(2, "ALTER TABLE `shop`.`orders` ADD COLUMNS (\n  `note` string\n)"));
    }

    @Test
    void onlyAdminsSeeItOnAnyReplicaAndItRunsOnce() {
        CompletableFuture<Void> gate = script.hold();
        Reply started = post(owner.async(), TABLES, SMALL).is(202);

        service.as("auditor").get(started.execution()).isProblem(404, "execution-not-found");
        service.as("auditor").delete(started.execution()).isProblem(404, "execution-not-found");
        gate.complete(null);
        try (RunningService replica = startService()) {
            assertThat(replica.owner().waiting().get(started.execution()).rows())
                    .isEmpty();
        }
        assertThat(aws.calls("StartQueryExecution")).isEqualTo(1);
    }

    @Test
    void aFailureIsReportedAndNotTriedAgain() {
        script.failures.add(new SqlBackend.QueryFailure("FAILED", 1006, false, "Table shop.orders already exists"));
        post(owner, TABLES, SMALL).isProblem(400, "invalid-sql", "already exists");

        script.failures.add(new SqlBackend.QueryFailure("FAILED", 1500, false, "Access Denied"));
        post(owner, TABLES, SMALL).isProblem(502, "aws-access-denied", "feature=createTables");

        script.failures.add(new SqlBackend.QueryFailure("FAILED", 100, true, "Internal error"));
        post(owner, TABLES, SMALL).isProblem(502, "query-failed");
        assertThat(aws.athena().queries()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Athena engine version 2", "PySpark engine version 3"})
    void anotherEngineIsRefusedUntilItIsChanged(String engine) {
        aws.athena().engine = engine;
        post(owner, TABLES, SMALL)
                .isProblem(503, "workgroup-unusable", engine, "SelectedEngineVersion=Athena engine version 3");
        assertThat(aws.athena().queries()).isEmpty();

        aws.athena().engine = "Athena engine version 3";
        post(owner, TABLES, SMALL).ok();
    }

    @Test
    void theResultsMustBeInTheBucketsRegion() {
        post(owner, TABLES, SMALL, "region", "eu-west-1")
                .isProblem(503, "workgroup-unusable", "writes its results to us-east-1");
        assertThat(aws.athena().queries()).isEmpty();

        aws.s3().resultsRegion = "eu-west-1";
        post(owner, TABLES, SMALL, "region", "eu-west-1").ok();
        assertThat(question(1).region).isEqualTo("eu-west-1");
    }

    @Test
    void managedResultsHaveNoRegionToCheck() {
        try (RunningService managed = standIn.startService(FakeWorkgroup.MANAGED)) {
            post(managed.owner(), TABLES, SMALL).ok();
        }
        assertThat(aws.calls("HeadBucket")).isZero();
    }

    @Test
    void whatAthenaCannotCreateNeverReachesIt() {
        post(owner, TABLES.replace("sales", "aws-s3"), SMALL).isProblem(400, "invalid-parameter", "aws-s3", "reserved");
        post(owner, TABLES.replace("sales", "aws-s3") + "/journal/columns", "{columns: {c: {type: int}}}")
                .isProblem(400, "invalid-parameter", "reserved");
        post(owner, TABLES.replace("shop", "Shop"), SMALL).isProblem(400, "invalid-parameter", "lower-case");

        assertThat(faultPaths(post(owner, TABLES, """
    name: Orders
    location: s3://elsewhere
    columns:
      userId: {type: int}
      "a` int) --": {type: int}
      at: {type: timestamptz}
      key: {type: uuid}
      id: {type: long, required: true}
    sortBy:
      id: {direction: ASC, nullOrder: nulls-last}
    """)))
                .containsExactly(
                        "name",
                        "location",
                        "columns.userId",
                        "columns.a` int) --",
                        "columns.at.type",
                        "columns.key.type",
                        "columns.id.required",
                        "sortBy");
        assertThat(aws.operationsCalled()).isEmpty();
    }

    @Test
    void aDryRunGivesTheDdlOnAnySource() {
        for (Client client : List.of(owner, RunningService.demo().owner())) {
            Reply reply = post(client, TABLES, SMALL, "dryRun", "true").ok();
            assertThat(reply.text("/sql")).startsWith("CREATE TABLE `shop`.`orders`");
            assertThat(reply.text("/parameters/catalog")).isEqualTo("s3tablescatalog/sales");
        }
        assertThat(aws.operationsCalled()).isEmpty();
        post(RunningService.demo().owner(), TABLES, SMALL, "region", "eu-west-1")
                .isProblem(409, "not-on-this-source");
    }

    private static Reply post(Client client, String path, String body, String... parameters) {
        return yaml(client).send("POST", path, body, parameters);
    }
}
