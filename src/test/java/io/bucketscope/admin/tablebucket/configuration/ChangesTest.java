package io.bucketscope.admin.tablebucket.configuration;

import static io.bucketscope.admin.tablebucket.Samples.ESTATE;
import static io.bucketscope.admin.tablebucket.Samples.faultPaths;
import static io.bucketscope.admin.tablebucket.Samples.json;
import static io.bucketscope.admin.tablebucket.Samples.withTables;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ChangesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
   id: {type: uuid}                  | id: {type: uuid}\\n              note: {type: string}               | SAFE        | Add the column 'note'
   id: {type: uuid}                  | id: {type: uuid}\\n              n: {type: int, required: true}     | DESTRUCTIVE | required column 'n'
   id: {type: uuid}                  | id: {type: string}                                                | DESTRUCTIVE | from uuid to string
   id: {type: uuid}                  | id: {type: uuid, required: true}                                  | DESTRUCTIVE | 'id' required
   long, required: true              | long                                                              | SAFE        | 'id' optional
   blob: {type: binary}              | ``                                                                | DESTRUCTIVE | Remove the column 'blob'
   seen: {transform: hour}           | seen: {transform: hour}\\n              small: {transform: identity} | SAFE        | identity of 'small'
   seen: {transform: hour}           | ``                                                                | DESTRUCTIVE | Stop partitioning by 'seen'
   numBuckets: 8                     | numBuckets: 9                                                     | DESTRUCTIVE | bucket[9] instead of bucket[8]
   direction: DESC                   | direction: ASC                                                    | SAFE        | sort order
   targetFileSizeMB: 128             | targetFileSizeMB: 256                                             | SAFE        | compaction
   snapshots: {enabled: false}       | snapshots: {minToKeep: 1}                                         | SAFE        | snapshots
   afterDays: 5                      | afterDays: 6                                                      | SAFE        | unreferenced
   key/brought                       | key/other                                                         | SAFE        | another key
   accessPolicies: []                | accessPolicies: [Audit]                                           | SAFE        | role/auditor the reader set
   accessPolicies: [Audit]           | accessPolicies: []                                                | SAFE        | Take the reader set
   """)
    void eachChangeIsJudged(String old, String replacement, String impact, String words) {
        JsonNode reply = compare(ESTATE, ESTATE.replace(old, replacement.replace("\\n", "\n")));

        assertThat(reply.get("changes").findValuesAsString("impact")).containsExactly(impact);
        assertThat(reply.at("/changes/0/description").asString()).contains(words);
        assertThat(reply.get("destructive").asBoolean()).isEqualTo(impact.equals("DESTRUCTIVE"));
    }

    @Test
    void aRenameRemovesEverythingBelowIt() {
        assertThat(compare(ESTATE, ESTATE.replace("archive:", "attic:"))
                        .get("changes")
                        .valueStream()
                        .map(change -> change.get("impact").asString() + " "
                                + change.get("subject").asString()))
                .containsExactlyInAnyOrder(
                        "SAFE attic",
                        "SAFE attic.old",
                        "SAFE attic.old.everything",
                        "DESTRUCTIVE archive",
                        "DESTRUCTIVE archive.old",
                        "DESTRUCTIVE archive.old.everything");
    }

    @Test
    void spellingIsNoChange() {
        assertThat(compare(ESTATE, ESTATE.replace("Staff", "Everyone").replace("10, 2", "10,2"))
                        .get("changes"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void columnsKeepTheirIdsAndANewOneTakesNobodys(long seed) {
        List<String> before = List.of("a", "b", "c", "d", "e");
        List<String> after = new ArrayList<>(List.of("a", "b", "c", "d", "x", "y"));
        Collections.shuffle(after, new Random(seed));

        JsonNode reply = compare(tableOf(before), tableOf(after));

        JsonNode ids = reply.at("/fieldIds/sales.shop.t");
        assertThat(ids.propertyNames()).containsExactlyElementsOf(after);
        assertThat(Stream.of("a", "b", "c", "d").map(name -> ids.get(name).asInt()))
                .containsExactly(1, 2, 3, 4);
        assertThat(Stream.of("x", "y").map(name -> ids.get(name).asInt())).containsExactlyInAnyOrder(6, 7);
        assertThat(reply.get("notes").toString()).contains("CloudFormation replaces");
    }

    @Test
    void reorderingIsSafeAndInsertingIsNoReordering() {
        assertThat(compare(tableOf(List.of("a", "b")), tableOf(List.of("b", "a")))
                        .get("changes"))
                .singleElement()
                .isEqualTo(
                        json(
                                "{'subject': 'sales.shop.t', 'impact': 'SAFE', 'description': 'Reorder the columns. Each keeps its field id.'}"));
        assertThat(compare(tableOf(List.of("a", "b")), tableOf(List.of("a", "x", "b")))
                        .get("changes"))
                .hasSize(1);
    }

    @Test
    void aFaultSaysWhichSideItIsOn() {
        assertThat(faultPaths(send("{proposed: " + withTables("t: {}") + "}")))
                .containsExactlyInAnyOrder("current", "proposed.tableBuckets.sales.namespaces.shop.tables.t.columns");
    }

    private static String tableOf(List<String> columns) {
        return withTables(
                columns.stream().map(name -> name + ": {type: int}").collect(joining(", ", "t: {columns: {", "}}")));
    }

    private static JsonNode compare(String current, String proposed) {
        return send(JsonMapper.shared().writeValueAsString(Map.of("current", current, "proposed", proposed)))
                .ok()
                .json();
    }

    private static Reply send(String body) {
        return RunningService.demo().owner().json().send("POST", "/v1/table-buckets/changes", body);
    }
}
