package io.bucketscope.embedded;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.regex.Pattern;

/** DuckDB refused or failed a statement. */
public final class EmbeddedFailure extends RuntimeException {

    /** DuckDB's messages go on to quote the statement, which may be long and is none of the reader's business. */
    private static final Pattern QUOTED_STATEMENT = Pattern.compile("\\s*\nLINE \\d+:.*", Pattern.DOTALL);

    EmbeddedFailure(SQLException cause) {
        this(String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    EmbeddedFailure(String message) {
        super(QUOTED_STATEMENT.matcher(message).replaceFirst(""));
    }

    public String reason() {
        return requireNonNull(getMessage());
    }
}
