package io.bucketscope.embedded;

import io.bucketscope.engine.Database;
import io.bucketscope.problem.Problem;
import java.util.Optional;

/** Lets the source of a database explain a failed query better than the engine can. */
public interface Diagnosis {

    /** May block. */
    Optional<Problem> explainFailureIn(Database database);
}
