package io.bucketscope.backend.aws.listing;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.Minio;
import io.bucketscope.support.PackagedService;
import io.bucketscope.support.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.BucketVersioningStatus;

/** The packaged service on a store that is not S3, with real objects. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MinioIT {

    private static final String BUCKET = "real.files";
    private static final String INVENTORY = "/v1/buckets/" + BUCKET + "/inventory/";
    private static final List<String> AWKWARD = List.of(
            "odd/\u0001first",
            "odd/\u001b[0m",
            "odd/ padded ",
            "odd/50%/a b+c",
            "odd/<b>&amp;.html",
            "odd/=1+1",
            "odd/null",
            "odd/o'neil\"",
            "odd/two\nlines",
            "odd/what?#",
            "odd/é😀");

    @AutoClose
    private Minio minio;

    @AutoClose
    private PackagedService service;

    private final Map<String, Long> sources = new TreeMap<>();

    @BeforeAll
    void start(@TempDir Path directory) throws IOException {
        minio = new Minio(directory);
        minio.s3.createBucket(create -> create.bucket(BUCKET));
        put("history/old", "before versioning");
        minio.s3.putBucketVersioning(put -> put.bucket(BUCKET)
                .versioningConfiguration(versioning -> versioning.status(BucketVersioningStatus.ENABLED)));
        try (Stream<Path> files = Files.walk(Path.of("src"))) {
            files.filter(Files::isRegularFile).forEach(file -> {
                minio.s3.putObject(put -> put.bucket(BUCKET).key(file.toString()), file);
                sources.put(file.toString(), file.toFile().length());
            });
        }
        AWKWARD.forEach(key -> put(key, "x"));
        IntStream.range(0, 2300).parallel().forEach(number -> put("many/" + number % 2 + "/" + number % 900, "12345"));
        put("history/old", "new");
        put("history/deleted", "gone");
        minio.s3.deleteObject(delete -> delete.bucket(BUCKET).key("history/deleted"));
        service = new PackagedService(PackagedService.awsAt(minio.url), "bucketscope.source=aws");
    }

    @Test
    void versionsAndMarkersAreToldApartAcrossPages() {
        assertThat(service.owner()
                        .fresh()
                        .get(INVENTORY + "summary", "prefix", "many/")
                        .row())
                .asString()
                .startsWith(
                        "{\"objects\":900,\"bytes\":4500,\"noncurrentVersions\":1400,\"noncurrentBytes\":7000,\"deleteMarkers\":0,");
        assertThat(service.owner()
                        .fresh()
                        .get(INVENTORY + "summary", "prefix", "history/")
                        .row())
                .asString()
                .startsWith(
                        "{\"objects\":1,\"bytes\":3,\"noncurrentVersions\":2,\"noncurrentBytes\":21,\"deleteMarkers\":1,");
        assertThat(service.owner().fresh().get(INVENTORY + "summary").column("objects"))
                .containsExactly("" + (901 + AWKWARD.size() + sources.size()));
    }

    @Test
    void realFilesKeepTheirNamesAndSizes() {
        assertThat(service.owner().allRows(INVENTORY + "objects", "prefix", "src/", "limit", "all").stream()
                        .collect(toMap(
                                row -> row.get("key").asString(),
                                row -> row.get("size").asLong())))
                .isEqualTo(sources);
    }

    @Test
    void awkwardKeysSurviveTheListingAndTheCallsForTheirDetails() {
        Reply reply = service.owner()
                .get(
                        INVENTORY + "objects",
                        "prefix",
                        "odd/",
                        "tag",
                        "env=prod",
                        "metadata",
                        "origin=cam",
                        "encryption",
                        "NONE");

        assertThat(reply.column("key")).isEqualTo(AWKWARD);
    }

    @Test
    void theNullVersionHasItsOwnDetails() {
        Reply reply = service.owner()
                .get(INVENTORY + "objects", "prefix", "history/old", "versions", "noncurrent", "metadata", "length=17");

        assertThat(reply.column("versionId")).containsExactly((String) null);
    }

    @Test
    void controlCharactersMayLeadTheBucketAndEndAPage() {
        minio.s3.createBucket(create -> create.bucket("controls"));
        IntStream.range(0, 1100)
                .parallel()
                .forEach(number -> minio.s3.putObject(
                        put -> put.bucket("controls")
                                .key("\u0001 +/\u0007" + number)
                                .tagging("odd=" + number % 2),
                        RequestBody.fromString("x")));

        service.owner().get("/v1/buckets/controls").ok();
        assertThat(service.owner()
                        .waiting()
                        .get("/v1/buckets/controls/inventory/summary", "tag", "odd=1")
                        .column("objects"))
                .containsExactly("550");
    }

    @Test
    void metadataThatIsNotAsciiIsFoundAsItWasWritten() {
        minio.s3.createBucket(create -> create.bucket("cities"));
        Map.of(
                        "b",
                        "=?UTF-8?B?WsO8cmljaCBTw7xk?=",
                        "q",
                        "=?utf-8?q?Z=C3=BCr?= =?utf-8?q?ich_S=C3=BCd?=",
                        "other",
                        "=?UTF-8?B?!?=")
                .forEach((key, city) -> minio.s3.putObject(
                        put -> put.bucket("cities").key(key).metadata(Map.of("city", city)), RequestBody.empty()));

        assertThat(service.owner()
                        .get("/v1/buckets/cities/inventory/objects", "metadata", "city=Zürich Süd")
                        .column("key"))
                .containsExactly("b", "q");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GET", "PUT", "DELETE"})
    void aCallOnAnAnnotationLeavesTheObjectAlone(String method) {
        service.owner()
                .with("Content-Type", "text/plain")
                .send(
                        method,
                        "/v1/buckets/" + BUCKET + "/object-annotations",
                        method.equals("PUT") ? "note" : null,
                        "key",
                        "odd/null",
                        "name",
                        "note")
                .isProblem(409, "not-on-this-source");

        assertThat(minio.s3
                        .getObjectAsBytes(get -> get.bucket(BUCKET).key("odd/null"))
                        .asUtf8String())
                .isEqualTo("x");
    }

    @Test
    void whatTheStoreLacksIsAProblem() {
        service.owner().get("/v1/buckets/" + BUCKET + "/journal/events").isProblem(409, "table-missing");
        service.owner()
                .send("PUT", "/v1/buckets/" + BUCKET + "/metadata-configuration", null)
                .isProblem(409, "not-on-this-source");
        service.owner().get("/v1/buckets/absent/inventory/summary").isProblem(404, "bucket-not-found");
    }

    private void put(String key, String text) {
        minio.s3.putObject(
                put -> put.bucket(BUCKET)
                        .key(key)
                        .tagging("env=prod")
                        .metadata(Map.of("Origin", "cam", "length", "" + text.length())),
                RequestBody.fromString(text));
    }
}
