package io.bucketscope.truth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Carries out a recovery plan as an operator would: every export, line by line. */
final class RecoveryExports {

    static final Actor RESCUER = new Actor("999900001111", "192.0.2.99");

    /** What the exports are applied to. */
    interface Store {
        /** One request that takes its keys in XML. */
        void deleteBatch(List<JsonNode> objects);

        void delete(String key, String versionId);

        /** @param export the format that named it */
        void copy(String key, String versionId, String export);
    }

    private RecoveryExports() {}

    static void apply(Client client, Reply plan, Store store) {
        lines(client, plan, "delete-objects")
                .forEach(batch -> store.deleteBatch(
                        json(batch).get("Objects").valueStream().toList()));
        lines(client, plan, "delete-object")
                .map(RecoveryExports::json)
                .forEach(line -> store.delete(
                        line.get("Key").asString(), line.get("VersionId").asString()));
        for (String export : List.of("manifest", "archived-manifest")) {
            lines(client, plan, export).map(line -> line.split(",", -1)).forEach(fields -> {
                assertThat(fields).hasSize(3).startsWith(plan.text("/rows/0/bucket"));
                assertThat(fields[1]).matches("[\\w.~%-]+");
                store.copy(URLDecoder.decode(fields[1], UTF_8), fields[2], export);
            });
        }
        lines(client, plan, "manual-copies")
                .map(RecoveryExports::json)
                .forEach(line -> store.copy(
                        line.get("Key").asString(), line.get("VersionId").asString(), "manual-copies"));
    }

    /** Refuses what S3 would refuse. */
    static Store onto(SimulatedBucket bucket, Instant time) {
        bucket.setVersioning(Versioning.ENABLED);
        return new Store() {
            @Override
            public void deleteBatch(List<JsonNode> objects) {
                assertThat(objects).hasSizeBetween(1, 1000);
                objects.forEach(object -> {
                    String key = object.get("Key").asString();
                    assertThat(key.chars())
                            .as("XML can carry %s", key)
                            .allMatch(c -> (c >= ' ' && c < 0xFFFE) || "\t\n\r".indexOf(c) >= 0);
                    delete(key, object.get("VersionId").asString());
                });
            }

            @Override
            public void delete(String key, String versionId) {
                Version marker = find(key, versionId);
                assertThat(marker.isMarker()).as("%s is a marker", marker).isTrue();
                bucket.deleteVersion(RESCUER, time, key, marker.id());
            }

            @Override
            public void copy(String key, String versionId, String export) {
                Content content = find(key, versionId).content();
                boolean byHand = content.size() > 5L << 30 || "SSE-C".equals(content.encryption());
                boolean archived = content.storageClass().matches("GLACIER|DEEP_ARCHIVE");
                assertThat(export).isEqualTo(byHand ? "manual-copies" : archived ? "archived-manifest" : "manifest");
                bucket.put(RESCUER, time, key, content);
            }

            private Version find(String key, String versionId) {
                return bucket.versionsOf(key).stream()
                        .filter(version ->
                                requireNonNullElse(version.id(), "null").equals(versionId))
                        .findFirst()
                        .orElseThrow();
            }
        };
    }

    private static Stream<String> lines(Client client, Reply plan, String format) {
        return client.get(plan.execution() + "/results", "format", format)
                .ok()
                .body()
                .lines();
    }

    private static JsonNode json(String line) {
        return JsonMapper.shared().readTree(line);
    }
}
