package io.bucketscope.backend.embedded;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The files behind a database's views, which their owner may replace at any time. Methods may block. */
public interface FileSet {

    /** The directory above all of them. Paths in messages are relative to it. */
    Path root();

    /** Whether they are still as they were when the views were made. */
    boolean isCurrent();

    /** After a query has failed: a problem that names the unreadable file, if there is one. */
    Optional<Problem> explainFailure();

    static Problem changing() {
        return ProblemType.TABLE_CHANGING
                .because("The table's files keep changing, so no one set of them could be read.")
                .withFix("Ask again when the copying has ended.")
                .withRetryAfter(Duration.ofSeconds(5));
    }
}
