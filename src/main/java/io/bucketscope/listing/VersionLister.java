package io.bucketscope.listing;

import io.bucketscope.aws.AwsProblems;
import io.bucketscope.engine.Job;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CommonPrefix;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.ListObjectVersionsResponse;

/**
 * Lists every version under a prefix, each once. A prefix with more than one page is split into its folders while
 * there are idle workers. Splitting by folder, and not by ranges of keys, holds whatever order a store lists in.
 */
final class VersionLister {

    /** With more folders than this, most of their pages would be nearly empty. */
    private static final int MOST_FOLDERS = 100;

    private final S3Client s3;
    private final String bucket;
    private final Executor workers;
    private final int parallelCalls;
    private final BooleanSupplier stopped;
    private final Consumer<ListObjectVersionsResponse> sink;
    private final AtomicInteger open = new AtomicInteger();
    private final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

    VersionLister(
            S3Client s3,
            String bucket,
            Executor workers,
            int parallelCalls,
            BooleanSupplier stopped,
            Consumer<ListObjectVersionsResponse> sink) {
        this.s3 = s3;
        this.bucket = bucket;
        this.workers = workers;
        this.parallelCalls = parallelCalls;
        this.stopped = stopped;
        this.sink = sink;
    }

    CompletableFuture<?> list(String prefix) {
        schedule(() -> begin(prefix));
        return done;
    }

    private void begin(String prefix) {
        ListObjectVersionsResponse first = page(prefix, null, null);
        if (!isTruncated(first) || open.get() >= parallelCalls || !split(prefix)) {
            carryOn(prefix, first);
        }
    }

    private boolean split(String prefix) {
        ListObjectVersionsResponse level = page(prefix, "/", null);
        List<CommonPrefix> folders = level.commonPrefixes();
        if (isTruncated(level) || folders.size() > MOST_FOLDERS) {
            return false;
        }
        sink.accept(level);
        folders.forEach(folder -> schedule(() -> begin(folder.prefix())));
        return true;
    }

    /** The next page is asked for before this one is stored. */
    private void carryOn(String prefix, ListObjectVersionsResponse page) {
        if (isTruncated(page)) {
            schedule(() -> carryOn(prefix, page(prefix, null, page)));
        }
        sink.accept(page);
    }

    private void schedule(Runnable step) {
        open.incrementAndGet();
        workers.execute(() -> {
            try {
                if (stopped.getAsBoolean() || done.isDone()) {
                    throw Job.cancelled();
                }
                step.run();
                if (open.decrementAndGet() == 0) {
                    done.complete(null);
                }
            } catch (RuntimeException failure) {
                done.completeExceptionally(failure);
            }
        });
    }

    /** Keys come URL-encoded, since XML cannot carry every character that a key may hold. The SDK decodes them. */
    private ListObjectVersionsResponse page(
            String prefix, @Nullable String delimiter, @Nullable ListObjectVersionsResponse previous) {
        return AwsProblems.explaining(
                "s3:ListBucketVersions",
                () -> s3.listObjectVersions(list -> {
                    list.bucket(bucket).prefix(prefix).delimiter(delimiter).encodingType(EncodingType.URL);
                    if (previous != null) {
                        list.keyMarker(previous.nextKeyMarker())
                                .versionIdMarker(Optional.ofNullable(previous.nextVersionIdMarker())
                                        .filter(id -> !id.isEmpty())
                                        .orElse(null));
                    }
                }));
    }

    private static boolean isTruncated(ListObjectVersionsResponse page) {
        return Boolean.TRUE.equals(page.isTruncated());
    }
}
