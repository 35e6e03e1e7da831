package io.bucketscope.backend.embedded;

import io.bucketscope.core.engine.Column;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Fails with {@code table-changing} unless the files stood still from the statement's planning to its end. */
record ConsistentRun(Run run, BooleanSupplier filesAreCurrent) implements Run {

    @Override
    public List<Column> into(Path file) {
        return whileCurrent(filesAreCurrent, () -> run.into(file));
    }

    static <T> T whileCurrent(BooleanSupplier filesAreCurrent, Supplier<T> read) {
        require(filesAreCurrent);
        try {
            T result = read.get();
            require(filesAreCurrent);
            return result;
        } catch (EmbeddedFailure failure) {
            require(filesAreCurrent);
            throw failure;
        }
    }

    @Override
    public boolean isCurrent() {
        return filesAreCurrent.getAsBoolean();
    }

    @Override
    public boolean isWaiting() {
        return run.isWaiting();
    }

    @Override
    public void interrupt() {
        run.interrupt();
    }

    private static void require(BooleanSupplier filesAreCurrent) {
        if (!filesAreCurrent.getAsBoolean()) {
            throw FileSet.changing();
        }
    }
}
