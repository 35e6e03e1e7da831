package io.bucketscope.http.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeQuery;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.Script;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(OutputCaptureExtension.class)
class AuditLogTest extends AwsScenario {

    private static final Pattern LINE = Pattern.compile(" audit +: (.*)");

    private CapturedOutput output;

    @Override
    protected RunningService startService() {
        return standIn.startService(FakeWorkgroup.ENCRYPTED, "logging.level.io=info", "logging.level.org=info");
    }

    @BeforeEach
    void capture(CapturedOutput captured) {
        output = captured;
    }

    @Test
    void aQuestionHasOneLineOnceItsQueryHasEnded() {
        CompletableFuture<Void> gate = script.hold();
        owner.async().get(summary(), "prefix", "raw/").is(202);
        FakeQuery query = question(1);
        service.as("auditor").async().get(summary(), "prefix", "raw/").is(202);

        assertThat(fields(line(1), "caller", "outcome", "reused", "bytesScanned"))
                .containsExactly("auditor", "running", "true", "");
        gate.complete(null);
        assertThat(fields(
                        line(2),
                        "caller",
                        "call",
                        "question",
                        "subject",
                        "parameters/0",
                        "status",
                        "outcome",
                        "athenaQueryIds/0",
                        "bytesScanned"))
                .containsExactly(
                        "owner",
                        "GET /v1/buckets/{bucket}/inventory/summary",
                        "inventory.summary",
                        bucket.name,
                        "prefix",
                        "202",
                        "succeeded",
                        query.id,
                        "" + 2 * Script.BYTES_SCANNED);
        assertThat(line(2).at("/athenaQueryIds/1").asString())
                .as("the watermark")
                .isEqualTo(aws.athena().queries().get(0).id);
        assertThat(line(2).get("execution")).isEqualTo(line(1).get("execution"));
        assertThat(lines()).hasSize(2);
    }

    @Test
    void aQueryThatAPollStartsIsOnThatPollsLine() {
        CompletableFuture<Void> lookups = script.holdLookups();
        String execution = owner.async().get(summary()).execution();
        await().until(() -> aws.athena().queries().size() == 1);
        owner.delete(execution).ok();
        lookups.complete(null);
        line(2);

        try (RunningService replica = startService()) {
            replica.owner().waiting().get(execution).ok();

            assertThat(fields(line(3), "call", "athenaQueryIds/0"))
                    .containsExactly("GET /v1/query-executions/{id}", question(1).id);
            assertThat(lines().stream()
                            .mapToLong(line -> line.path("bytesScanned").asLong(0))
                            .sum())
                    .isEqualTo(aws.athena().queries().stream()
                            .mapToLong(FakeQuery::bytesScanned)
                            .sum());
        }
    }

    @Test
    void exportsChangesFailuresAndRefusalsHaveTheirLines() {
        String execution = owner.get(summary()).execution();
        line(1);

        owner.get(execution + "/results", "format", "csv").ok();
        assertThat(fields(line(2), "export", "subject", "athenaQueryIds/0", "outcome"))
                .containsExactly("csv", bucket.name, question(1).id, "succeeded");

        owner.send("PUT", "/v1/setup/catalog", null, "dryRun", "TRUE").ok();
        assertThat(fields(line(3), "call", "dryRun", "outcome"))
                .containsExactly("PUT /v1/setup/catalog", "true", "succeeded");

        service.as("reader").send("PUT", path("metadata-configuration"), null).is(403);
        assertThat(fields(line(4), "caller", "subject", "status", "outcome"))
                .containsExactly("reader", bucket.name, "403", "missing-scope");

        script.failures.add(new SqlBackend.QueryFailure("FAILED", 100, false, "broken"));
        owner.sql("bucket", bucket.name, "select 1").is(502);
        assertThat(fields(line(5), "question", "subject", "athenaQueryIds/0", "outcome"))
                .containsExactly("sql", bucket.name, question(2).id, "query-failed");
    }

    @Test
    void logsHoldNoRowKeyTokenOrFilterAndNoForgedLine() throws IOException {
        objects(3, "secret-row-");
        Reply page = owner.get(path("inventory/objects"), "prefix", "secret-prefix\nforged", "pageSize", "1");
        owner.get(page.execution() + "/results", "pageToken", page.text("/nextPageToken"))
                .ok();
        script.failures.add(new SqlBackend.QueryFailure("FAILED", 100, false, "cannot read secret-row"));
        owner.get(path("journal/events"), "requester", "secret-requester", "sourceIpAddress", "198.51.100.99")
                .is(502);
        owner.get(path("journal/events"), "secret-key", "").is(400);
        owner.get("/v1/buckets/x%22%7Dforged/inventory/summary").is(400);
        owner.get(page.execution() + "/misspelled").is(404);
        service.as("secret-key").get(summary()).is(401);
        sendRaw("GET /v1/buckets?requester=secret-requester\u0001 HTTP/1.1\r\n\r\n");
        sendRaw("GET /v1/buckets HTTP/1.1\r\nAuthorization : Bearer secret-key\r\n\r\n");
        sendRaw(
                "GET /v1/buckets?requester=secret-%zz HTTP/1.0\r\nAuthorization: Bearer owner\r\nCookie: a=secret key\"\r\n\r\n");

        line(7);
        assertThat(output.getAll())
                .doesNotContain("secret", "forged", "198.51.100.99", page.text("/id"), page.text("/nextPageToken"));
    }

    private void sendRaw(String request) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(owner.base()).getPort())) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 400");
        }
    }

    private JsonNode line(int number) {
        return await().until(this::lines, lines -> lines.size() >= number).get(number - 1);
    }

    private List<JsonNode> lines() {
        return LINE.matcher(output.getOut())
                .results()
                .map(match -> JsonMapper.shared().readTree(match.group(1)))
                .filter(line -> !Instant.parse(line.get("time").asString())
                        .isBefore(clock.instant().truncatedTo(ChronoUnit.HOURS)))
                .toList();
    }

    private static Stream<String> fields(JsonNode line, String... names) {
        return Stream.of(names).map(name -> line.at("/" + name).asString(""));
    }
}
