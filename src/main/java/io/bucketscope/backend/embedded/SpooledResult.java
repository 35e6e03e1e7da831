package io.bucketscope.backend.embedded;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.CsvRowReader;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.RowReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

record SpooledResult(Path file, List<Column> columns, Instant completedAt, long localBytes, BooleanSupplier current)
        implements Result {

    private static final Logger log = LoggerFactory.getLogger(SpooledResult.class);

    @Override
    public String id() {
        return file.getFileName().toString();
    }

    @Override
    public RowReader read(@Nullable String position) {
        return CsvRowReader.open(this::open, position);
    }

    @Override
    public boolean isCurrent() {
        return current.getAsBoolean();
    }

    @Override
    public void discard() {
        delete(file);
    }

    private InputStream open(long offset) {
        try {
            return Channels.newInputStream(FileChannel.open(file).position(offset));
        } catch (NoSuchFileException discarded) {
            throw ProblemType.RESULT_GONE
                    .because("This replica no longer has the result.")
                    .withFix("Ask the question again.");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            log.warn("Could not delete {}", file, failure);
        }
    }
}
