package io.bucketscope.truth;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Event;
import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.standin.Minio;
import io.bucketscope.support.Client;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.BucketVersioningStatus;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.ObjectIdentifier;
import software.amazon.awssdk.services.s3.model.PutObjectResponse;
import tools.jackson.databind.JsonNode;

/**
 * A recovery on a real store, through the real SDK. MinIO has no S3 Metadata, so the test writes a journal record for
 * each reply that the store gives.
 */
class RecoveryOnMinioIT {

    private static final String BUCKET = "attacked";
    private static final Actor OWNER = RandomHistory.ACTORS.get(0);
    private static final Actor INTRUDER = RandomHistory.ACTORS.get(1);

    @AutoClose
    private Minio minio;

    private final List<Event> journal = new ArrayList<>();
    private final List<Version> inventory = new ArrayList<>();
    private Instant time = OnEngine.NOW.minus(Duration.ofDays(20));

    @Test
    void anAnomalysExportsBringBackWhatTheIntruderTookAndNothingElse(@TempDir Path store, @TempDir Path tables)
            throws IOException {
        minio = new Minio(store);
        minio.s3.createBucket(create -> create.bucket(BUCKET));
        minio.s3.putBucketVersioning(put -> put.bucket(BUCKET)
                .versioningConfiguration(versioning -> versioning.status(BucketVersioningStatus.ENABLED)));
        List<String> keys = Stream.concat(
                        Stream.of(
                                "bell\u0007", "esc\u001b[0m", "two\nlines", "a b+c%20", "<b>&amp;", "é😀", "=1,\"2\""),
                        IntStream.range(0, 35).mapToObj(String::valueOf))
                .flatMap(name -> Stream.of("deleted/" + name, "overwritten/" + name))
                .toList();
        Map<String, Optional<String>> expected = new HashMap<>();
        keys.forEach(key -> expected.put(key, put(OWNER, key, "first " + key)));
        put(OWNER, "erased", "a customer's");
        time = OnEngine.NOW.minus(Duration.ofHours(3));
        expected.put("deleted/0", put(OWNER, "deleted/0", "edited that morning"));
        expected.put("erased", delete(OWNER, "erased"));
        for (String key : keys) {
            if (key.startsWith("deleted/")) {
                delete(INTRUDER, key);
            } else {
                put(INTRUDER, key, "pay up");
            }
        }
        expected.put("deleted/1", put(OWNER, "deleted/1", "uploaded again"));
        expected.put("overwritten/1", delete(OWNER, "overwritten/1"));
        ParquetFiles.write(tables, new SimulatedTables(BUCKET, inventory, journal, List.of()));

        try (RunningService service = RunningService.onFiles(Clock.fixed(OnEngine.NOW, ZoneOffset.UTC), tables)) {
            Client client = service.owner().waiting();
            Reply anomalies = client.get("/v1/buckets/" + BUCKET + "/journal/anomalies");
            assertThat(anomalies.text("/rows/0/kind")).isEqualTo("DELETES");
            RecoveryExports.apply(client, client.get(anomalies.text("/rows/0/recoveryPlan")), new OntoMinio());
        }

        expected.forEach((key, text) -> assertThat(read(key)).as(key).isEqualTo(text));
    }

    private final class OntoMinio implements RecoveryExports.Store {
        @Override
        public void deleteBatch(List<JsonNode> objects) {
            List<ObjectIdentifier> markers = objects.stream()
                    .map(object -> ObjectIdentifier.builder()
                            .key(object.get("Key").asString())
                            .versionId(object.get("VersionId").asString())
                            .build())
                    .toList();
            assertThat(minio.s3
                            .deleteObjects(delete -> delete.bucket(BUCKET)
                                    .delete(batch -> batch.objects(markers).quiet(true)))
                            .errors())
                    .isEmpty();
        }

        @Override
        public void delete(String key, String versionId) {
            minio.s3.deleteObject(delete -> delete.bucket(BUCKET).key(key).versionId(versionId));
        }

        @Override
        public void copy(String key, String versionId, String export) {
            minio.s3.copyObject(copy -> copy.sourceBucket(BUCKET)
                    .sourceKey(key)
                    .sourceVersionId(versionId)
                    .destinationBucket(BUCKET)
                    .destinationKey(key));
        }
    }

    private Optional<String> put(Actor actor, String key, String text) {
        PutObjectResponse reply = minio.s3.putObject(put -> put.bucket(BUCKET).key(key), RequestBody.fromString(text));
        note(
                actor,
                key,
                reply.versionId(),
                new Content(text.length(), reply.eTag(), "STANDARD", null, Map.of(), Map.of()));
        return Optional.of(text);
    }

    private Optional<String> delete(Actor actor, String key) {
        note(
                actor,
                key,
                minio.s3.deleteObject(delete -> delete.bucket(BUCKET).key(key)).versionId(),
                null);
        return Optional.empty();
    }

    private void note(Actor actor, String key, String versionId, Content content) {
        time = time.plusSeconds(1);
        String number = "%08d".formatted(journal.size());
        Version version = new Version(key, versionId, number, time, content, number);
        inventory.add(version);
        journal.add(new Event(
                content == null ? "DELETE" : "CREATE", time, actor, number, key, versionId, number, version, null));
    }

    private Optional<String> read(String key) {
        try {
            return Optional.of(minio.s3
                    .getObjectAsBytes(get -> get.bucket(BUCKET).key(key))
                    .asUtf8String());
        } catch (NoSuchKeyException deleted) {
            return Optional.empty();
        }
    }
}
