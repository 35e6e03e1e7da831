package io.bucketscope.core.catalog;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import org.jspecify.annotations.Nullable;

/** @param versionId null for the current version */
public record ObjectRef(String bucket, String key, @Nullable String versionId) {

    public Problem notFound() {
        return ProblemType.OBJECT_NOT_FOUND.because("Bucket '%s' has no object %s%s."
                .formatted(
                        bucket,
                        Problem.quote(key),
                        versionId == null ? "" : " with version " + Problem.quote(versionId)));
    }

    public Problem hasNo(String name) {
        return ProblemType.ANNOTATION_NOT_FOUND.because(
                "Object %s has no annotation %s.".formatted(Problem.quote(key), Problem.quote(name)));
    }
}
