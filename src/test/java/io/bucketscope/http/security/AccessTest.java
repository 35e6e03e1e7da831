package io.bucketscope.http.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccessTest {

    private static final String EVENTS = "/v1/buckets/example-media/journal/events";

    private final RunningService service = RunningService.demo();
    private final Client reader = service.as("reader");
    private final Client mediaTeam = service.as("media-team");

    @Test
    void onlyProbesAndDocumentationAreOpen() {
        Stream.of("/actuator/health/liveness", "/actuator/health/readiness", "/v3/api-docs", "/swagger-ui/index.html")
                .forEach(path -> service.anonymous().get(path).ok());

        for (Client stranger : List.of(service.anonymous(), service.as("guess"))) {
            Stream.of("/v1/buckets", EVENTS, "/v1/query-executions", "/actuator", "/elsewhere")
                    .forEach(path -> assertThat(stranger.get(path)
                                    .isProblem(401, "unauthenticated")
                                    .header("WWW-Authenticate"))
                            .isEqualTo("Bearer"));
        }
    }

    @Test
    void askingNeedsRead() {
        Stream.of("/v1/buckets", "/v1/buckets/example-media", EVENTS, "/v1/query-executions")
                .forEach(path -> service.as("scraper").get(path).isProblem(403, "missing-scope", "read"));
    }

    @Test
    void withoutAuditRequestersAreNeitherSelectedNorShown() {
        Reply events = reader.get(EVENTS, "limit", "1");

        assertThat(events.row().propertyNames())
                .contains("key")
                .doesNotContain("requester", "sourceIpAddress", "requestId");
        assertThat(events.body()).doesNotContain("requester", "source_ip_address", "request_id");
        assertThat(service.owner().get(EVENTS, "limit", "1").row().propertyNames())
                .contains("requester", "sourceIpAddress", "requestId");
    }

    @Test
    void withoutAuditFilteringOrGroupingByThemIsForbidden() {
        reader.get(EVENTS, "requester", "111122223333").isProblem(403, "missing-scope", "audit");
        reader.get("/v1/buckets/example-media/journal/activity", "sourceIpAddress", "192.0.2.10")
                .isProblem(403, "missing-scope", "audit");
        reader.get("/v1/buckets/example-media/journal/requesters").isProblem(403, "missing-scope", "audit");
    }

    @Test
    void bucketPatternsHideOtherBucketsAndWhetherTheyExist() {
        assertThat(mediaTeam.get("/v1/buckets").json().findValuesAsString("name"))
                .containsExactly("example-media");
        mediaTeam.get(EVENTS).ok();
        for (String bucket : List.of("example-logs", "no-such-bucket")) {
            mediaTeam.get("/v1/buckets/" + bucket).isProblem(403, "bucket-not-allowed");
            mediaTeam.get("/v1/buckets/" + bucket + "/inventory/summary").isProblem(403, "bucket-not-allowed");
        }
    }

    @Test
    void anotherViewsExecutionLooksLikeAForgedOne() {
        String execution = service.owner().get(EVENTS, "limit", "2").execution();
        String unknown = reader.get("/v1/query-executions/unknown")
                .isProblem(404, "execution-not-found")
                .body();

        for (Client other : List.of(reader, mediaTeam)) {
            assertThat(List.of(
                            other.get(execution),
                            other.get(execution + "/results", "format", "csv"),
                            other.delete(execution)))
                    .map(Reply::body)
                    .containsOnly(unknown);
            assertThat(other.get("/v1/query-executions").body())
                    .doesNotContain(execution.substring(execution.lastIndexOf('/') + 1));
        }
        for (int i = execution.lastIndexOf('/') + 1; i < execution.length(); i += 7) {
            String forged =
                    execution.substring(0, i) + (execution.charAt(i) == 'A' ? 'B' : 'A') + execution.substring(i + 1);
            assertThat(service.owner().get(forged).body()).isEqualTo(unknown);
        }
    }

    @Test
    void aPageTokenWorksOnlyOnItsOwnExecution() {
        Reply one = reader.get(EVENTS, "limit", "3", "pageSize", "1");
        String other = reader.get(EVENTS, "limit", "4").execution() + "/results";

        reader.get(other, "pageToken", one.text("/nextPageToken")).isProblem(400, "invalid-page-token");
        reader.get(other, "pageToken", one.text("/id")).isProblem(400, "invalid-page-token");
        reader.get("/v1/buckets", "pageToken", "forged").isProblem(400, "invalid-page-token");
    }

    @Test
    void theListShowsOnlyWhatTheCallerAsked() {
        String id =
                service.as("auditor").get(EVENTS, "prefix", "only-the-auditor").text("/id");

        assertThat(service.as("auditor").get("/v1/query-executions").text("/executions/0/id"))
                .isEqualTo(id);
        assertThat(service.owner().get("/v1/query-executions").body()).doesNotContain(id);
    }
}
