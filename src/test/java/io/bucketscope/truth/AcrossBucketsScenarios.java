package io.bucketscope.truth;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.support.Client;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

interface AcrossBucketsScenarios extends OnEngine {

    @Test
    default void anAnswerAcrossBucketsIsEachBucketsOwnStateInTurn() {
        List<RandomHistory> histories = Stream.of(0, 1, 2)
                .map(seed -> RandomHistory.of("several-" + seed, seed))
                .toList();
        Client client = histories.stream().map(this::serve).toList().get(0);
        Filter<Event> since = Filter.of("since", RandomHistory.START, any -> true);

        RandomHistories.check(
                client,
                "/v1/inventory/summary",
                new String[] {"bucket", "several-*", "bucket", "several-1"},
                inTurn(
                        histories,
                        history -> new InventoryTruth(history.bucket(), new Filter<>(List.of(), any -> true), "all")
                                .summary()));
        RandomHistories.check(
                client,
                "/v1/journal/activity",
                since.with("bucket", "sev*l-*", "interval", "day", "pageSize", "5"),
                inTurn(histories, history -> new JournalTruth(history.events(), since).activity(ChronoUnit.DAYS)));
        String[] sensitive = since.with("factor", "1", "minEvents", "1", "bucket", "several-*");
        List<JsonNode> anomalies = inTurn(
                histories,
                history -> client.allRows(
                        "/v1/buckets/" + history.bucket().name() + "/journal/anomalies", Arrays.copyOf(sensitive, 6)));
        assertThat(anomalies).isNotEmpty();
        RandomHistories.check(client, "/v1/journal/anomalies", sensitive, anomalies);
    }

    private static List<JsonNode> inTurn(List<RandomHistory> histories, Function<RandomHistory, List<JsonNode>> rows) {
        return histories.stream()
                .<JsonNode>flatMap(history -> rows.apply(history).stream()
                        .map(row -> ((ObjectNode) row)
                                .put("bucket", history.bucket().name())))
                .toList();
    }
}
