package io.bucketscope.core.catalog;

import java.util.concurrent.CompletableFuture;

/** One implementation for S3, and one for the embedded engine's tables. None of the methods blocks. */
public interface AnnotationStore {

    CompletableFuture<ObjectAnnotations> list(ObjectRef object);

    CompletableFuture<ObjectAnnotations> get(ObjectRef object, String name);

    /** Replaces an annotation of the same name. */
    CompletableFuture<ObjectAnnotations> put(ObjectRef object, String name, String text);

    /** Succeeds also if there was no such annotation. */
    CompletableFuture<?> delete(ObjectRef object, String name);
}
