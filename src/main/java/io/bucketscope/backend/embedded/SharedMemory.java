package io.bucketscope.backend.embedded;

import io.bucketscope.core.engine.Job;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Statements share DuckDB's memory, and the one that finds it used up need not be the one that used it. So a statement
 * that runs out beside others waits for them, and runs again alone. Only a lack of memory then is its own.
 */
final class SharedMemory {

    private static final long ABANDON_CHECK_MILLIS = 100;

    private int running;
    private long started;
    /** How many wait to run alone, or do. No others start meanwhile, or those would wait for ever. */
    private int wantingAll;

    /** @param abandoned ends the wait */
    <T> T run(Supplier<T> statement, BooleanSupplier abandoned) {
        long startedIfAlone;
        synchronized (this) {
            enterWhen(() -> wantingAll == 0, abandoned);
            startedIfAlone = running == 1 ? started : -1;
        }
        try {
            return statement.get();
        } catch (EmbeddedFailure failure) {
            synchronized (this) {
                if (!failure.isOutOfMemory() || started == startedIfAlone) {
                    throw failure;
                }
            }
        } finally {
            leave();
        }
        return runAlone(statement, abandoned);
    }

    private <T> T runAlone(Supplier<T> statement, BooleanSupplier abandoned) {
        addWantingAll(1);
        try {
            enterWhen(() -> running == 0, abandoned);
            try {
                return statement.get();
            } finally {
                leave();
            }
        } finally {
            addWantingAll(-1);
        }
    }

    private synchronized void enterWhen(BooleanSupplier mayEnter, BooleanSupplier abandoned) {
        while (!mayEnter.getAsBoolean()) {
            if (abandoned.getAsBoolean()) {
                throw Job.cancelled();
            }
            try {
                wait(ABANDON_CHECK_MILLIS);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
                throw Job.cancelled();
            }
        }
        running++;
        started++;
    }

    private synchronized void leave() {
        running--;
        notifyAll();
    }

    private synchronized void addWantingAll(int change) {
        wantingAll += change;
        notifyAll();
    }
}
