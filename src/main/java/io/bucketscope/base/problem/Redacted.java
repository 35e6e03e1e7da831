package io.bucketscope.base.problem;

import org.jspecify.annotations.Nullable;

/** A failure as the log may show it: classes and stack frames, but no message, since a message may quote a caller's data. */
final class Redacted extends Throwable {

    /** A chain of causes can be a loop. */
    private static final int MOST_CAUSES = 20;

    private Redacted(Throwable original, @Nullable Redacted cause) {
        super(original.getClass().getName(), cause);
        setStackTrace(original.getStackTrace());
    }

    static Redacted of(Throwable failure) {
        return copy(failure, MOST_CAUSES);
    }

    private static Redacted copy(Throwable failure, int causes) {
        Throwable cause = failure.getCause();
        return new Redacted(failure, cause == null || causes == 0 ? null : copy(cause, causes - 1));
    }
}
