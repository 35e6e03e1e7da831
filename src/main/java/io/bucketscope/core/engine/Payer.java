package io.bucketscope.core.engine;

import java.util.function.Consumer;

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
        return new Payer() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public Consumer<Statistics> admit() {
                return bill -> {};
            }
        };
    }
}
