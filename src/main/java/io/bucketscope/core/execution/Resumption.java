package io.bucketscope.core.execution;

import io.bucketscope.base.caller.Caller;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an execution that began on another replica, or before a restart.
 *
 * @param cancellations how many of its other callers have cancelled it through this replica
 */
record Resumption(@Nullable FinishedQuery finished, int cancellations) {

    /** Empty if this replica's earlier resumption serves this call too. Otherwise, how to resume the execution again. */
    static Optional<Resumption> after(Execution earlier, @Nullable FinishedQuery finished, Caller caller) {
        Resumption last = earlier.resumption();
        if (last == null || earlier.answer().isPresent()) {
            return Optional.empty();
        }
        if (earlier.setback().isPresent() || (finished != null && last.finished() == null)) {
            return Optional.of(new Resumption(finished, last.cancellations()));
        }
        // The replica that was asked knows that this caller waits too, and has run the query again.
        boolean cancelledByOthers =
                earlier.askers().waiting().isEmpty() && !earlier.askers().include(caller);
        return cancelledByOthers && !earlier.ticket().isStatement()
                ? Optional.of(new Resumption(finished, last.cancellations() + 1))
                : Optional.empty();
    }
}
