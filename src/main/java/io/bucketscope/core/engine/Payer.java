package io.bucketscope.core.engine;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Whoever a query is run for. */
public interface Payer {

    /** Whose turn the query takes in the queue. */
    String name();

    /**
     * Asked just before Athena is, since a budget can run out while a query waits.
     *
     * @return where the query's bill goes
     * @throws io.bucketscope.base.problem.Problem if the query may not start
     */
    Consumer<Statistics> admit();

    /** Whether somebody still wants the answer, after other replicas have cancelled the query this many times. */
    default boolean outlasts(int cancellations) {
        return false;
    }

    /** For what Athena does not bill. */
    static Payer free(String name) {
        return new Alone(name, () -> bill -> {});
    }

    /** Pays for what nobody shares. */
    record Alone(String name, Supplier<Consumer<Statistics>> admission) implements Payer {

        @Override
        public Consumer<Statistics> admit() {
            return admission.get();
        }
    }
}
