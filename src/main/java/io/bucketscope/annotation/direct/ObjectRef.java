package io.bucketscope.annotation.direct;

import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import org.jspecify.annotations.Nullable;

/** @param versionId null for the current version */
record ObjectRef(String bucket, String key, @Nullable String versionId) {

    Problem notFound() {
        return ProblemType.OBJECT_NOT_FOUND.because("Bucket '%s' has no object %s%s."
                .formatted(
                        bucket,
                        Problem.quote(key),
                        versionId == null ? "" : " with version " + Problem.quote(versionId)));
    }

    Problem hasNo(String name) {
        return ProblemType.ANNOTATION_NOT_FOUND.because(
                "Object %s has no annotation %s.".formatted(Problem.quote(key), Problem.quote(name)));
    }
}
