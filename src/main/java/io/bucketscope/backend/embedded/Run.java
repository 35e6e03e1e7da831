package io.bucketscope.backend.embedded;

import io.bucketscope.core.engine.Column;
import java.nio.file.Path;
import java.util.List;

/** One statement's work: writing its rows to a file in Athena's format. */
interface Run {

    /** Blocks, and throws {@link EmbeddedFailure}. Gives the columns if the submitter cannot know them. */
    List<Column> into(Path file);

    /** From another thread. It may be missed before the statement has begun, so it is repeated. */
    void interrupt();

    /** Whether it is held up by others, which does not count against its time limit. */
    default boolean isWaiting() {
        return false;
    }

    /** Whether the tables are still as it read them. */
    default boolean isCurrent() {
        return true;
    }

    static String copy(String select, String fileLiteral) {
        return "copy (%s) to %s (format csv, header, force_quote *, use_tmp_file false)".formatted(select, fileLiteral);
    }
}
