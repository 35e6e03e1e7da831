package io.bucketscope.embedded;

import io.bucketscope.engine.Column;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Fails with {@code table-changing} unless the files stood still from the statement's planning to its end. */
record ConsistentRun(Run run, BooleanSupplier filesAreCurrent) implements Run {

    @Override
    public List<Column> into(Path file) {
        requireCurrent();
        try {
            List<Column> columns = run.into(file);
            requireCurrent();
            return columns;
        } catch (EmbeddedFailure failure) {
            requireCurrent();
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

    private void requireCurrent() {
        if (!isCurrent()) {
            throw FileSet.changing();
        }
    }
}
