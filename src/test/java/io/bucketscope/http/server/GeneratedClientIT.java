package io.bucketscope.http.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeQuery;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.ExecutionsApi;
import org.openapitools.client.api.InventoryApi;
import org.openapitools.client.api.InventoryApi.APIGetInventoryObjectsRequest;
import org.openapitools.client.api.InventoryApi.APIGetInventorySummaryRequest;
import org.openapitools.client.model.Execution.StateEnum;
import org.openapitools.client.model.ObjectRow;

/** The client that OpenAPI Generator makes of openapi.yaml, unchanged. */
class GeneratedClientIT extends AwsScenario {

    private InventoryApi inventory;
    private ExecutionsApi executions;

    @BeforeEach
    void connect() {
        ApiClient client =
                new ApiClient().setRequestInterceptor(request -> request.header("Authorization", "Bearer owner"));
        client.updateBaseUri(owner.base());
        inventory = new InventoryApi(client);
        executions = new ExecutionsApi(client);
    }

    @Test
    void asksPollsAndPages() throws ApiException {
        List<String> keys = objects(5, "a b+ü/");
        CompletableFuture<Void> gate = script.hold();

        var accepted = inventory.getInventoryObjectsWithHttpInfo(
                listing().prefer("respond-async").build());
        String id = accepted.getData().getId();
        assertThat(accepted.getStatusCode()).isEqualTo(202);
        assertThat(executions.getExecution(id, 2, null).getState()).isIn(StateEnum.QUEUED, StateEnum.RUNNING);
        gate.complete(null);

        var first = executions.getExecution(id, 2, "wait=30");
        List<Map<String, Object>> rows = new ArrayList<>(first.getRows());
        for (String token = first.getNextPageToken(); token != null; ) {
            var page = executions.getResults(id, token, 2, null);
            rows.addAll(page.getRows());
            token = page.getNextPageToken();
        }
        assertThat(rows).map(row -> row.get("key")).isEqualTo(keys);
    }

    @Test
    void readsTypedRows() throws ApiException {
        assertThat(inventory
                        .getInventorySummary(APIGetInventorySummaryRequest.newBuilder()
                                .bucket(bucket.name)
                                .build())
                        .getRows()
                        .get(0)
                        .getObjects())
                .isEqualTo(626);
        objects(1, "key-");

        ObjectRow row =
                inventory.getInventoryObjects(listing().build()).getRows().get(0);

        assertThat(row.getLastModifiedDate()).isEqualTo(OffsetDateTime.parse("2026-12-01T10:00:00.12Z"));
        assertThat(row.getObjectTags()).isEqualTo(Map.of("a", "b, c=d"));
    }

    @Test
    void cancelsAndReadsProblems() throws ApiException {
        script.hold();
        String id = inventory
                .getInventoryObjects(listing().prefer("respond-async").build())
                .getId();
        FakeQuery query = question(1);

        var cancelled = executions.cancelExecution(id);

        assertThat(cancelled.getState()).isEqualTo(StateEnum.CANCELLED);
        assertThat(cancelled.getError().getCode()).isEqualTo("query-cancelled");
        assertThat(query.state()).isEqualTo("CANCELLED");
        assertThat(catchThrowableOfType(ApiException.class, () -> executions.getResults(id, null, null, null))
                        .getResponseBody())
                .contains("result-not-ready");
    }

    private APIGetInventoryObjectsRequest.Builder listing() {
        return APIGetInventoryObjectsRequest.newBuilder()
                .bucket(bucket.name)
                .prefix("a b+ü/")
                .tag(List.of("a=b, c=d", "team"));
    }
}
