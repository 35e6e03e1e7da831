package io.bucketscope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeAccount;
import io.bucketscope.support.PackagedService;
import io.bucketscope.support.Programs;
import io.bucketscope.support.Reply;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PackagedJarIT {

    @Test
    void freeSqlFindsItsProcessInsideTheJar() throws IOException {
        try (PackagedService service = new PackagedService(Map.of())) {
            assertThat(service.owner()
                            .sql("bucket", "example-logs", "select count(*) > 0 as found from journal")
                            .column("found"))
                    .containsExactly("true");
        }
    }

    @Test
    void anExecutionOutlivesAKilledService() throws IOException {
        FakeAccount aws = AwsStandIn.shared().reset(Clock.systemUTC());
        aws.s3().bucket("media");
        aws.athena().script.rows =
                List.of(List.of("STANDARD", "2", "20", "0.2", "0.2"), List.of("GLACIER", "1", "10", "0.1", "0.1"));
        CompletableFuture<Void> gate = aws.athena().script.hold();
        String execution;
        try (PackagedService killed = onAws()) {
            execution = killed.owner()
                    .async()
                    .get("/v1/buckets/media/inventory/breakdown", "by", "storageClass")
                    .is(202)
                    .execution();
            await().until(() -> aws.athena().questions().size() == 1);
            killed.process.destroyForcibly();
        }
        gate.complete(null);

        try (PackagedService restarted = onAws()) {
            Reply first = restarted.owner().waiting().get(execution, "pageSize", "1");

            assertThat(first.column("group")).containsExactly("STANDARD");
            assertThat(restarted
                            .owner()
                            .get(execution + "/results", "pageToken", first.text("/nextPageToken"))
                            .column("group"))
                    .containsExactly("GLACIER");
            assertThat(aws.athena().questions()).hasSize(1);
        }
    }

    @Test
    void aStoppingServiceAnswersWhoeverWaitsAndLeavesTheQueryToAnother() throws Exception {
        FakeAccount aws = AwsStandIn.shared().reset(Clock.systemUTC());
        aws.s3().bucket("media");
        CompletableFuture<Void> gate = aws.athena().script.hold();
        try (PackagedService stopping = onAws();
                PackagedService other = onAws()) {
            CompletableFuture<Reply> held =
                    stopping.owner().with("Prefer", "wait=50").getLater("/v1/buckets/media/inventory/summary");
            await().until(() -> aws.athena().questions().size() == 1);

            stopping.process.destroy();
            String execution = held.join().is(202).execution();
            stopping.process.waitFor();
            gate.complete(null);

            assertThat(other.owner().waiting().get(execution).column("objects")).containsExactly("626");
            assertThat(aws.athena().questions()).hasSize(1);
            assertThat(aws.calls("StopQueryExecution")).isZero();
            assertThat(stopping.log()).contains("\"outcome\":\"running\"").doesNotContain(" ERROR ");
        }
    }

    @Test
    void aNewKeyOpensTheServiceThatKnowsItsHash() throws IOException {
        List<String> made = Programs.run(Map.of(), Programs.JAVA, "-jar", "target/bucketscope.jar", "new-key")
                .lines()
                .map(line -> line.replaceFirst(".* ", ""))
                .toList();

        try (PackagedService service = new PackagedService(
                Map.of(),
                "bucketscope.security.api-keys[5].name=new",
                "bucketscope.security.api-keys[5].scopes=read",
                "bucketscope.security.api-keys[5].sha256=" + made.get(1))) {
            service.as(made.get(0)).get("/v1/buckets").ok();
        }
    }

    private static PackagedService onAws() throws IOException {
        return new PackagedService(
                PackagedService.awsAt(AwsStandIn.shared().url()),
                "bucketscope.source=aws",
                "bucketscope.athena.workgroup=encrypted");
    }
}
