package io.bucketscope.feature.annotation;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Note;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.support.Client;
import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import io.bucketscope.truth.RandomHistory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The same journey on S3 and on the demo. */
class DirectAnnotationsTest extends AwsScenario {

    private static final String KEY = "odd key/+é?.png";
    private static final String DEMO = "/v1/buckets/example-media/object-annotations";

    @BeforeEach
    void oneObject() {
        bucket.objects.state.put(
                Actor.LIFECYCLE, clock.instant(), KEY, new Content(1, "tag", "STANDARD", null, Map.of(), Map.of()));
    }

    @Test
    void onS3() {
        writeReadListAndDelete(owner, path("object-annotations"), KEY);

        assertThat(aws.athena().queries()).isEmpty();
    }

    @Test
    void onTheDemoWhereSearchSeesItAtOnce() {
        Client demo = RunningService.demo().owner();
        String key = demo.get("/v1/buckets/example-media/inventory/objects", "prefix", "thumbnails/")
                .column("key")
                .get(0);

        writeReadListAndDelete(demo, DEMO, key);

        assertThat(demo.get("/v1/buckets/example-media/annotations", "prefix", key)
                        .column("name"))
                .containsExactly("kept");
    }

    @Test
    void filesAreReadOnly(@TempDir Path directory) {
        RandomHistory history = RandomHistory.of("copy", 1);
        Note note = history.bucket().notes().get(0);
        ParquetFiles.write(directory, history.tables());
        try (RunningService files = RunningService.onFiles(clock, directory)) {
            String[] named = {"key", note.on().key(), "versionId", note.on().id(), "name", note.name()};

            assertThat(files.owner()
                            .get("/v1/buckets/copy/object-annotations", named)
                            .ok()
                            .text("/annotations/0/textValue"))
                    .isEqualTo(note.text());
            files.owner()
                    .send("PUT", "/v1/buckets/copy/object-annotations", "x", named)
                    .isProblem(409, "not-on-this-source", "read-only");
        }
    }

    @Test
    void limitsAndRightsAreCheckedBeforeS3IsCalled() {
        Stream.of("aws-x", "S3x", "a b", "", "é".repeat(257))
                .forEach(name -> put(owner, name, "x").isProblem(400, "invalid-parameter", "name"));
        put(owner, "note", "").isProblem(400, "invalid-body", "empty");
        put(owner, "note", "x".repeat((1 << 20) + 1)).isProblem(413, "body-too-large");
        put(service.as("auditor"), "note", "x").isProblem(403, "missing-scope", "annotate");
        owner.get(path("object-annotations")).isProblem(400, "invalid-parameter", "key");
        assertThat(aws.operationsCalled()).isEmpty();

        put(owner, "é".repeat(256), "x".repeat(1 << 20)).ok();
    }

    @Test
    void s3sRefusalsAreExplained() {
        aws.refuse("PutObjectAnnotation", 400, "AnnotationLimitExceeded", "no");
        aws.refuse("GetObjectAnnotation", 403, "AccessDenied", "no");

        put(owner, "note", "x").isProblem(409, "too-many-annotations");
        owner.get(path("object-annotations"), "key", KEY, "versionId", "null", "name", "note")
                .isProblem(502, "aws-access-denied", "s3:GetObjectVersionAnnotation");
    }

    @Test
    void withoutAnInventoryOnlyEveryVersionCanBeSearched() {
        bucket.table("Inventory", "DISABLED");
        script.rows = List.of();

        owner.get(path("annotations")).isProblem(409, "table-disabled", "inventory", "versions=all");
        assertThat(owner.get(path("annotations"), "allowPartial", "true").warnings())
                .containsExactly("table-disabled");
        assertThat(owner.get(path("annotations"), "versions", "all").warnings()).isEmpty();
        owner.get(path("annotations"), "where", "status=FAILED")
                .isProblem(400, "invalid-parameter", "where", "$.status");
    }

    private Reply put(Client client, String name, String text) {
        return client.send("PUT", path("object-annotations"), text, "key", KEY, "name", name);
    }

    private static void writeReadListAndDelete(Client client, String path, String key) {
        String text = "a=1&b='é😀'\r\n\0";
        Client curl = client.with("Content-Type", "application/x-www-form-urlencoded");
        curl.send("PUT", path, "first", "key", key, "name", "résumé").ok();
        curl.send("PUT", path, text, "key", key, "name", "résumé").ok();
        client.json().send("PUT", path, "{}", "key", key, "name", "kept").ok();

        assertThat(client.get(path, "key", key, "name", "résumé").ok().text("/annotations/0/textValue"))
                .isEqualTo(text);
        assertThat(client.get(path, "key", key).ok().json().findValuesAsString("name"))
                .containsExactly("kept", "résumé");

        client.delete(path, "key", key, "name", "résumé").is(204);
        client.delete(path, "key", key, "name", "résumé").is(204);
        client.get(path, "key", key, "name", "résumé").isProblem(404, "annotation-not-found");
        client.get(path, "key", "absent").isProblem(404, "object-not-found");
        client.get(path, "key", key, "versionId", "absent").isProblem(404, "object-not-found");
    }
}
