package io.bucketscope.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the service as a user's program would. Parameters are names and values in turn. */
public record Client(String base, Map<String, String> headers) {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Client with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Client(base, more);
    }

    public Client async() {
        return with("Prefer", "respond-async");
    }

    public Client waiting() {
        return with("Prefer", "wait=30");
    }

    public Client fresh() {
        return with("Cache-Control", "no-cache");
    }

    public Reply get(String path, String... parameters) {
        return getLater(path, parameters).join();
    }

    public CompletableFuture<Reply> getLater(String path, String... parameters) {
        return sendLater("GET", path, null, parameters);
    }

    public Reply delete(String path, String... parameters) {
        return send("DELETE", path, null, parameters);
    }

    public Reply send(String method, String path, String body, String... parameters) {
        return sendLater(method, path, body, parameters).join();
    }

    /** @param target {@code bucket} or {@code lens} */
    public Reply sql(String target, String name, String sql) {
        return json().send(
                        "POST",
                        "/v1/query-executions",
                        JsonMapper.shared().writeValueAsString(Map.of(target, name, "sql", sql)));
    }

    public Client json() {
        return with("Content-Type", "application/json");
    }

    /** Asks, polls and pages. */
    public List<JsonNode> allRows(String path, String... parameters) {
        Reply page = get(path, parameters);
        assertThat(page.status()).as(page.body()).isIn(200, 202);
        String execution = page.execution();
        while (page.text("/state").matches("QUEUED|RUNNING")) {
            page = waiting().get(execution);
        }
        List<JsonNode> rows = new ArrayList<>(page.rows());
        while (page.json().hasNonNull("nextPageToken")) {
            page = get(execution + "/results", "pageToken", page.text("/nextPageToken"));
            rows.addAll(page.rows());
        }
        return rows;
    }

    public HttpRequest.Builder request(String path, String... parameters) {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        for (int i = 0; i < parameters.length; i += 2) {
            query.add(URLEncoder.encode(parameters[i], UTF_8) + "=" + URLEncoder.encode(parameters[i + 1], UTF_8));
        }
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(base + path + query)).timeout(Duration.ofMinutes(2));
        headers.forEach(request::header);
        return request;
    }

    private CompletableFuture<Reply> sendLater(String method, String path, String body, String... parameters) {
        HttpRequest.BodyPublisher publisher =
                body == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(body);
        return HTTP.sendAsync(
                        request(path, parameters).method(method, publisher).build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(Reply::new);
    }
}
