package io.bucketscope.backend.embedded;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** DuckDB refused or failed a statement. */
public final class EmbeddedFailure extends RuntimeException {

    /** DuckDB's messages end by quoting the statement, which may be long and is not for callers to see. */
    private static final Pattern QUOTED_STATEMENT = Pattern.compile("\\s*\nLINE \\d+:.*", Pattern.DOTALL);

    private static final Pattern WORK_FILE =
            Pattern.compile(Pattern.quote(WorkDirectory.PARENT + File.separator) + "bucketscope-\\d+[^\\s\"']*");

    /** Starts with the kind of error, so that these words do not match where a message only quotes a caller's text. */
    private static final Pattern NO_SPACE = Pattern.compile(
            "(?s)(\\w+ )?(IO|FATAL) Error.*(No space left on device|Disk quota exceeded|not enough space on the disk).*");

    EmbeddedFailure(SQLException cause) {
        this(String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    EmbeddedFailure(IOException cause) {
        this("IO Error: " + cause.getMessage());
        initCause(cause);
    }

    EmbeddedFailure(String message) {
        super(QUOTED_STATEMENT.matcher(message).replaceFirst(""));
    }

    /** The message without the paths of temporary files, for showing to a caller. */
    String reason() {
        return WORK_FILE.matcher(message()).replaceAll("a temporary file");
    }

    /** As {@link #reason}, with paths made relative to this directory. */
    public String reasonBelow(Path root) {
        String above = root + File.separator;
        return reason().replace(above, "").replace(DuckDb.asGlob(above), "");
    }

    boolean isOutOfMemory() {
        return message().startsWith("Out of Memory") || message().contains("bad_alloc");
    }

    /** Rows that do not fit in memory have filled the space that DuckDB may spill to. */
    boolean isOutOfSpillSpace() {
        return isOutOfMemory() && message().contains("max_temp_directory_size");
    }

    boolean isOutOfDiskSpace() {
        return NO_SPACE.matcher(message()).matches();
    }

    static Problem diskFull() {
        return ProblemType.DISK_FULL
                .because("The service's temporary directory, where the embedded engine keeps its results, is full.")
                .withFix("Free some space there, or point java.io.tmpdir at a larger disk."
                        + " A lower bucketscope.registry.max-disk-size keeps fewer results.");
    }

    private String message() {
        return requireNonNull(getMessage());
    }
}
