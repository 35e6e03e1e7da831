package io.bucketscope.feature.annotation;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.AnnotationLimits;
import io.bucketscope.core.catalog.AnnotationStore;
import io.bucketscope.core.catalog.ObjectAnnotations;
import io.bucketscope.core.catalog.ObjectRef;
import io.bucketscope.http.server.BucketInPath;
import io.bucketscope.http.server.Needs;
import io.bucketscope.http.server.Param;
import io.bucketscope.http.server.TextBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/buckets/{bucket}/object-annotations")
@Tag(name = "Annotations")
class ObjectAnnotationController {

    private static final String EXAMPLE_NAME = "review";

    private final AnnotationStore store;
    /** The characters of payloads that may wait in memory for S3. */
    private final Semaphore writes = new Semaphore(32 << 20);

    record Target(
            @BucketInPath String bucket,

            @Param(format = Target.class, example = "brand/logo.png")
            String key,

            @Param(format = Target.class, description = "Default: the current version.") @Nullable
            String versionId) {

        static final Format<String> FORMAT = Format.NON_EMPTY_TEXT;

        ObjectRef object() {
            return new ObjectRef(bucket, key, versionId);
        }
    }

    ObjectAnnotationController(AnnotationStore store) {
        this.store = store;
    }

    @GetMapping
    @Needs(Scope.READ)
    @Operation(
            summary = "Read or list one object's annotations",
            description = "Straight from S3, with no query and no delay.")
    CompletableFuture<ObjectAnnotations> getObjectAnnotations(
            @Param Target target,
            @Param(
                            format = AnnotationLimits.AnyName.class,
                            description = "Reads this one, with its payload. Without it they are listed.")
                    @Nullable
                    String name) {
        return name == null ? store.list(target.object()) : store.get(target.object(), name);
    }

    @PutMapping
    @Needs(Scope.ANNOTATE)
    @Operation(
            summary = "Write an annotation",
            description = "Replaces one of the same name, for good. Needs `annotate`.")
    @TextBody(
            type = MediaType.TEXT_PLAIN_VALUE,
            description = "UTF-8 text of 1 byte to 1 MiB, under any content type.",
            example = "Approved for print")
    CompletableFuture<ObjectAnnotations> putObjectAnnotation(
            @Param Target target,
            @Param(format = AnnotationLimits.WritableName.class, example = EXAMPLE_NAME) String name,
            InputStream body)
            throws IOException {
        String payload = AnnotationLimits.payload(body);
        if (!writes.tryAcquire(payload.length())) {
            throw ProblemType.TOO_MANY_REQUESTS
                    .because("Too many annotations are waiting to be written.")
                    .withRetryAfter(Duration.ofSeconds(1));
        }
        return completedFuture(payload)
                .thenCompose(text -> store.put(target.object(), name, text))
                .whenComplete((written, failure) -> writes.release(payload.length()));
    }

    @DeleteMapping
    @Needs(Scope.ANNOTATE)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Delete an annotation",
            description = "For good, also in a versioned bucket. Needs `annotate`.")
    CompletableFuture<Void> deleteObjectAnnotation(
            @Param Target target,
            @Param(format = AnnotationLimits.WritableName.class, example = EXAMPLE_NAME) String name) {
        return CompletableFuture.allOf(store.delete(target.object(), name));
    }
}
