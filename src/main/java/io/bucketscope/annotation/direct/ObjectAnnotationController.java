package io.bucketscope.annotation.direct;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/buckets/{bucket}/object-annotations")
@Tag(name = "Annotations")
class ObjectAnnotationController {

    private static final String EXAMPLE_KEY = "brand/logo.png";
    private static final String EXAMPLE_NAME = "review";

    private static final Parameter<String> OBJECT_KEY = Parameter.optional("key", Format.NON_EMPTY_TEXT, "");
    private static final Parameter<String> VERSION = Parameter.optional("versionId", Format.NON_EMPTY_TEXT, "");
    private static final Parameter<String> NAME = Parameter.optional("name", AnnotationLimits.NAME, "");
    private static final Parameter<String> WRITABLE_NAME =
            Parameter.optional("name", AnnotationLimits.WRITABLE_NAME, "");

    private final AnnotationStore store;
    /** The characters of payloads that may wait in memory for S3. */
    private final Semaphore writes = new Semaphore(32 << 20);

    ObjectAnnotationController(AnnotationStore store) {
        this.store = store;
    }

    @GetMapping
    @Operation(
            summary = "Read or list one object's annotations",
            description = "Straight from S3, with no query and no delay.")
    CompletableFuture<ObjectAnnotations> getObjectAnnotations(
            @PathVariable @Schema(example = Bucket.EXAMPLE) String bucket,
            @RequestParam @Schema(example = EXAMPLE_KEY) String key,
            @RequestParam(required = false) @Schema(description = "Default: the current version.") @Nullable
                    String versionId,
            @RequestParam(required = false)
                    @Schema(description = "Reads this one, with its payload. Without it they are listed.")
                    @Nullable
                    String name,
            @AuthenticationPrincipal Caller caller) {
        ObjectRef object = object(caller, Scope.READ, bucket, key, versionId);
        return name == null ? store.list(object) : store.get(object, NAME.read(name));
    }

    @PutMapping
    @Operation(
            summary = "Write an annotation",
            description = "Replaces one of the same name, for good. Needs `annotate`.",
            requestBody =
                    @RequestBody(
                            required = true,
                            description = "UTF-8 text of 1 byte to 1 MiB, under any content type.",
                            content =
                                    @Content(
                                            mediaType = MediaType.TEXT_PLAIN_VALUE,
                                            schema = @Schema(type = "string", example = "Approved for print"))))
    CompletableFuture<ObjectAnnotations> putObjectAnnotation(
            @PathVariable @Schema(example = Bucket.EXAMPLE) String bucket,
            @RequestParam @Schema(example = EXAMPLE_KEY) String key,
            @RequestParam(required = false) @Nullable String versionId,
            @RequestParam @Schema(example = EXAMPLE_NAME) String name,
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request)
            throws IOException {
        ObjectRef object = object(caller, Scope.ANNOTATE, bucket, key, versionId);
        String writable = WRITABLE_NAME.read(name);
        String payload = AnnotationLimits.payload(request.getInputStream());
        if (!writes.tryAcquire(payload.length())) {
            throw ProblemType.TOO_MANY_REQUESTS
                    .because("Too many annotations are waiting to be written.")
                    .withRetryAfter(Duration.ofSeconds(1));
        }
        return completedFuture(payload)
                .thenCompose(text -> store.put(object, writable, text))
                .whenComplete((written, failure) -> writes.release(payload.length()));
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete an annotation",
            description = "For good, also in a versioned bucket. Needs `annotate`.")
    CompletableFuture<Void> deleteObjectAnnotation(
            @PathVariable @Schema(example = Bucket.EXAMPLE) String bucket,
            @RequestParam @Schema(example = EXAMPLE_KEY) String key,
            @RequestParam(required = false) @Nullable String versionId,
            @RequestParam @Schema(example = EXAMPLE_NAME) String name,
            @AuthenticationPrincipal Caller caller) {
        return CompletableFuture.allOf(
                store.delete(object(caller, Scope.ANNOTATE, bucket, key, versionId), WRITABLE_NAME.read(name)));
    }

    private static ObjectRef object(Caller caller, Scope scope, String bucket, String key, @Nullable String versionId) {
        caller.require(scope);
        caller.view().requireBucket(Bucket.NAME.read(bucket));
        return new ObjectRef(bucket, OBJECT_KEY.read(key), versionId == null ? null : VERSION.read(versionId));
    }
}
