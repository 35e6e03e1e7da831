package io.bucketscope.backend.aws.listing;

import static io.bucketscope.backend.aws.listing.ListedBuckets.fill;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.Versioning;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.support.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores that lack some of S3's calls, and either say so or answer another call. */
class OtherStoresTest extends AwsScenario {

    @ParameterizedTest
    @ValueSource(strings = {"metadataConfiguration", "versioning", "versions"})
    void aListingInReplyToAnotherCallIsNotReadWhateverItsKeys(String call) {
        List<String> keys = List.of("a\u0001b", "bell\u0007", "line\r\n", "plain");
        fill(bucket, keys).overlooked.add(call);

        owner.get("/v1/buckets/" + bucket.name).ok();
        assertThat(owner.get(path("inventory/objects"), "tag", "env=prod").column("key"))
                .isEqualTo(keys);
        assertThat(aws.calls("ListObjects")).as("no retries").isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"501, NotImplemented", "405, MethodNotAllowed", "400, NotImplemented"})
    void aStoreWithoutVersionsHasItsObjectsListed(int status, String code) {
        fill(bucket, 100);
        aws.refuse("ListObjectVersions", status, code, "no");

        assertThat(owner.get(summary()).cells("objects", "bytes", "noncurrentVersions"))
                .containsExactly("100 1000 0");
        assertThat(aws.calls("ListObjectVersions")).isEqualTo(1);
    }

    @Test
    void soHasOneThatKnowsNothingOfVersioning() {
        fill(bucket, 30);
        Stream.of("ListObjectVersions", "GetBucketVersioning")
                .forEach(operation -> aws.refuse(operation, 501, "NotImplemented", "no"));

        assertThat(owner.get(summary(), "tag", "env").column("objects")).containsExactly("30");
    }

    @Test
    void versionsThatCannotBeListedAreNotCountedAsNone() {
        fill(bucket, 3).versioning(Versioning.SUSPENDED);
        aws.refuse("ListObjectVersions", 501, "NotImplemented", "no");

        Reply reply = owner.get(summary()).isProblem(409, "not-on-this-source", "keeps versions", "ListObjectVersions");
        assertThat(reply.header("Retry-After")).isNull();
    }

    @Test
    void anObjectsContentIsNotTakenForItsTags() {
        fill(bucket, 3).overlooked.add("tagging");

        owner.get(summary(), "missingTag", "env").isProblem(409, "not-on-this-source", "GetObjectTagging");
    }

    @Test
    void aStoreWithoutTagsIsNotAskedAgainShortly() {
        fill(bucket, 3);
        aws.refuse("GetObjectTagging", 501, "NotImplemented", "no");

        owner.get(summary(), "tag", "env").isProblem(409, "not-on-this-source", "GetObjectTagging");
    }

    @ParameterizedTest
    @CsvSource({
        "GET, key=report",
        "GET, key=report&name=note",
        "PUT, key=report&name=note",
        "DELETE, key=report&name=note"
    })
    void aStoreWithoutAnnotationsDoesNotHaveTheObjectItselfReadOrReplacedOrDeleted(String method, String query) {
        fill(bucket, List.of("report")).likeMinio();

        Reply reply = owner.with("Content-Type", "text/plain")
                .send(method, path("object-annotations?" + query), method.equals("PUT") ? "text" : null);

        assertThat(aws.operationsCalled()).doesNotContain("PutObject", "DeleteObject");
        reply.isProblem(409, "not-on-this-source", "Annotation");
    }

    @Test
    void s3MetadataCannotBeEnabledOnAStoreThatLacksIt() {
        fill(bucket, 1).likeMinio();

        owner.send("PUT", path("metadata-configuration"), null, "dryRun", "true")
                .isProblem(409, "not-on-this-source");
        owner.send("PUT", path("metadata-configuration"), null).isProblem(409, "not-on-this-source");
    }
}
