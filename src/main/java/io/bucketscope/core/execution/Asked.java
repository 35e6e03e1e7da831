package io.bucketscope.core.execution;

import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.Warning;
import java.util.List;
import java.util.Map;

/** What comes of asking. */
public sealed interface Asked {

    /**
     * Also published as an event.
     *
     * @param reused whether the execution was started for an earlier request
     */
    record Joined(Execution execution, boolean reused) implements Asked {}

    /** The query that would have been run. */
    record DryRun(String question, Map<String, Object> parameters, Query query) implements Asked {

        public DryRun(String question, Map<String, Object> parameters, Query query, String caveat) {
            this(question, parameters, query.withWarnings(List.of(new Warning("dry-run", caveat))));
        }
    }
}
