package io.bucketscope.benchmark;

import static io.bucketscope.admin.tablebucket.Samples.DEPLOYER;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.admin.tablebucket.Samples;
import io.bucketscope.standin.FakeAccount;
import io.bucketscope.support.Client;
import io.bucketscope.support.PackagedService;
import io.bucketscope.support.Reply;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** The calls for table buckets, which read no table: on one small table, and on nearly all that a stack holds. */
record TableBucketsPart(Bench bench) {

    private static final String BUCKET_ARN = "arn:aws:s3tables:us-east-1:111122223333:bucket/sales";
    private static final String TABLES = "/v1/table-buckets/sales/namespaces/shop/tables";

    void run() throws IOException {
        FakeAccount aws = bench.newAccount();
        aws.s3().bucket("templates");
        try (PackagedService service = bench.service()) {
            Client client = service.owner().json();
            for (int tables : List.of(1, 150)) {
                String columns = "{" + numbered(tables == 1 ? 3 : 40, column -> "c" + column + ": {type: long}") + "}";
                String configuration =
                        Samples.withTables(numbered(tables, table -> "t" + table + ": {columns: " + columns + "}"));
                Map<String, List<Long>> times = new LinkedHashMap<>();
                for (int round = 0; round < 3; round++) {
                    Round timed = new Round(client, times);
                    timed.describe(configuration, columns);
                    timed.deploy(configuration, "bucketscope-%d-%d".formatted(tables, round));
                }
                times.forEach((call, millis) -> System.out.printf(
                        "       %s, %d tables: %d ms%n", call, tables, Bench.median(millis.stream())));
            }
        }
    }

    private static String numbered(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(joining(", "));
    }

    private record Round(Client client, Map<String, List<Long>> times) {

        void describe(String configuration, String columns) {
            time("template", () -> Samples.template(client, configuration));
            time(
                    "changes",
                    () -> post(
                            "/v1/table-buckets/changes",
                            Map.of("current", configuration, "proposed", configuration.replace("c0", "d0"))));
            time(
                    "reader policies",
                    () -> client.get(
                            "/v1/table-buckets/reader-policies", "tableBucketArn", BUCKET_ARN, "roleArn", DEPLOYER));
            time(
                    "Snowflake",
                    () -> post(
                            "/v1/integrations/snowflake", Map.of("tableBucketArn", BUCKET_ARN, "roleArn", DEPLOYER)));
            time("create a table", () -> client.send("POST", TABLES, "{name: t, columns: " + columns + "}"));
            time("add columns", () -> client.send("POST", TABLES + "/t/columns", "{columns: " + columns + "}"));
        }

        void deploy(String configuration, String name) {
            String stack = "/v1/table-bucket-stacks/" + name;
            Supplier<Reply> submit = () -> client.send(
                    "POST",
                    stack + "/plans",
                    configuration,
                    "deploymentRoleArn",
                    DEPLOYER,
                    "templateBucket",
                    "templates");
            String discarded = time("plan", submit).header("Location");
            time("discard a plan", () -> client.delete(discarded));
            String plan = time("plan", submit).header("Location");
            time("show a plan", () -> client.get(plan));
            time("apply", () -> client.send("POST", plan + "/apply", null));
            time("show a stack", () -> client.get(stack));
        }

        private Reply post(String path, Map<String, String> body) {
            return client.send("POST", path, JsonMapper.shared().writeValueAsString(body));
        }

        private Reply time(String call, Supplier<Reply> send) {
            AtomicReference<Reply> reply = new AtomicReference<>();
            times.computeIfAbsent(call, first -> new ArrayList<>()).add(Bench.millis(() -> reply.set(send.get())));
            assertThat(reply.get().status()).as(reply.get().body()).isBetween(200, 204);
            return reply.get();
        }
    }
}
