package io.bucketscope.question;

import io.bucketscope.engine.Asker;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Lookups;
import io.bucketscope.engine.Payer;
import io.bucketscope.engine.Result;
import io.bucketscope.problem.Problem;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** What a question may know of, and tell, the execution that it is being planned for. */
public interface Planning extends Asker {

    /** Builds SQL from what is known already, with no look-up or listing. */
    Planning RUN_NOTHING = new Planning() {
        @Override
        public boolean mayRun() {
            return false;
        }

        @Override
        public Payer payer() {
            throw new IllegalStateException("Nothing may be run");
        }

        @Override
        public void waitsFor(Job lookUp, boolean own) {}

        @Override
        public Map<String, Lookups.Cells> lookedUp() {
            return Map.of();
        }

        @Override
        public void partFailed(Problem problem) {}

        @Override
        public boolean mayReuse() {
            return true;
        }

        @Override
        public void reportWith(Supplier<Progress> progress) {}

        @Override
        public void whenEnded(Runnable action) {}

        @Override
        public CompletableFuture<Result> runPart(Query part) {
            throw new IllegalStateException("Nothing may be run");
        }
    };

    /** Whether the caller accepts data that was gathered shortly before they asked. */
    boolean mayReuse();

    void reportWith(Supplier<Progress> progress);

    void whenEnded(Runnable action);

    /** Runs one of several queries that make up the answer. It is charged to the execution, and cancelled with it. */
    CompletableFuture<Result> runPart(Query part);

    /** Ends the execution, unless an answer that names the part as missing would be true. */
    void partFailed(Problem problem);
}
