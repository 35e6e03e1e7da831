package io.bucketscope.backend.embedded;

import io.bucketscope.core.engine.Column;
import java.nio.file.Path;
import java.util.List;

/** One statement's work: writing its rows to a file in Athena's format. */
interface Run {

    /** Blocks, and throws {@link EmbeddedFailure}. Returns the columns of free SQL, and none for a question. */
    List<Column> into(Path file);

    /** Called from another thread, and repeatedly, because it has no effect until the statement has begun. */
    void interrupt();

    /** Whether it is waiting for memory, which does not count against its time limit. */
    default boolean isWaiting() {
        return false;
    }

    static String copy(String select, String fileLiteral) {
        return "copy (%s) to %s (format csv, header, force_quote *, use_tmp_file false)".formatted(select, fileLiteral);
    }
}
