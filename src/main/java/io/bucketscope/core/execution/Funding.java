package io.bucketscope.core.execution;

import io.bucketscope.core.engine.Job;
import io.bucketscope.core.engine.Payer;
import io.bucketscope.core.engine.Statistics;
import java.util.List;
import java.util.function.Consumer;

/** Pays for an execution's queries from the budget of the first of its askers who still waits and has some left. */
record Funding(Execution execution, ScanBudgets budgets, boolean forLookUps) implements Payer {

    @Override
    public String name() {
        return execution.askers().first();
    }

    @Override
    public Consumer<Statistics> admit() {
        if (execution.ending().isPresent()) {
            throw Job.cancelled();
        }
        List<String> waiting = execution.askers().waiting();
        if (!waiting.isEmpty()) {
            return budgets.admit(waiting);
        }
        // It is being cancelled. Its query is started only to be found and stopped, which no budget may prevent.
        return forLookUps ? budgets.admit(List.of(name())) : budgets.accountOf(name());
    }

    /** Each cancellation withdraws one caller. If no id has been given out yet, it came from another execution's caller. */
    @Override
    public boolean outlasts(int cancellations) {
        Resumption resumption = execution.resumption();
        if (resumption != null) {
            return cancellations <= resumption.cancellations();
        }
        int waiting = execution.askers().waiting().size();
        return waiting > cancellations || (cancellations == 1 && execution.ids().isEmpty());
    }
}
