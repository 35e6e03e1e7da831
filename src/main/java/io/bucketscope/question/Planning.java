package io.bucketscope.question;

import java.util.function.Supplier;

/** What a question may know of, and tell, the execution that it is being planned for. */
public interface Planning {

    /** For a request that wants the SQL alone. */
    Planning DRY_RUN = new Planning() {
        @Override
        public boolean mayRun() {
            return false;
        }

        @Override
        public boolean mayReuse() {
            return true;
        }

        @Override
        public void reportWith(Supplier<Progress> progress) {}

        @Override
        public void whenEnded(Runnable action) {}
    };

    /** Whether look-ups and listings may be started. */
    boolean mayRun();

    /** Whether the caller accepts data that was gathered shortly before they asked. */
    boolean mayReuse();

    void reportWith(Supplier<Progress> progress);

    void whenEnded(Runnable action);
}
