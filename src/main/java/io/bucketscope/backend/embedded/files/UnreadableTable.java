package io.bucketscope.backend.embedded.files;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;

/** A table's files cannot be trusted. The message names the file, where one is to blame. */
final class UnreadableTable extends RuntimeException {

    UnreadableTable(String message) {
        super(message, null, false, false);
    }

    String reason() {
        return requireNonNull(getMessage());
    }

    Problem asProblem() {
        return ProblemType.TABLE_FAILED.because(reason()).withFix("Replace or remove that file.");
    }
}
