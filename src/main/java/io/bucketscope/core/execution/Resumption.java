package io.bucketscope.core.execution;

import io.bucketscope.base.caller.Caller;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known of an execution that began on another replica, or before a restart.
 *
 * @param cancellations how many of its other callers have cancelled it through this replica
 */
record Resumption(@Nullable Trail trail, int cancellations) {

    /** How to take an execution up anew, if what this replica made of it the last time does not hold for this call. */
    static Optional<Resumption> after(Execution earlier, @Nullable Trail trail, Caller caller) {
        Resumption last = earlier.resumption();
        if (last == null || earlier.answer().isPresent()) {
            return Optional.empty();
        }
        if (earlier.setback().isPresent() || (trail != null && last.trail() == null)) {
            return Optional.of(new Resumption(trail, last.cancellations()));
        }
        // The replica that was asked knows that this caller waits too, and has run the query again.
        boolean cancelledByOthers =
                earlier.askers().waiting().isEmpty() && !earlier.askers().include(caller);
        return cancelledByOthers && !earlier.ticket().isStatement()
                ? Optional.of(new Resumption(trail, last.cancellations() + 1))
                : Optional.empty();
    }
}
