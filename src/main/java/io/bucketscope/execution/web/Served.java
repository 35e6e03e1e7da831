package io.bucketscope.execution.web;

import io.bucketscope.execution.Execution;
import io.bucketscope.execution.Executions;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The execution that a request was about, kept on the request for whoever accounts for it.
 *
 * @param format of an export
 */
public record Served(Execution execution, Use use, @Nullable String format) {

    public enum Use {
        STARTED,
        REUSED,
        /** Polled, paged, exported or cancelled. */
        FOUND,
        /** The same, by the call that had this replica take it up, which may have started queries. */
        RESUMED
    }

    public static Optional<Served> of(HttpServletRequest request) {
        return Optional.ofNullable((Note) request.getAttribute(Note.class.getName()))
                .map(note -> note.served);
    }

    static Note on(HttpServletRequest request) {
        Note note = new Note();
        request.setAttribute(Note.class.getName(), note);
        return note;
    }

    /** Filled in on another thread, by which time the container may have given the request to another caller. */
    static final class Note {

        private volatile @Nullable Served served;

        Execution joined(Executions.Joined joined) {
            served = new Served(joined.execution(), joined.reused() ? Use.REUSED : Use.STARTED, null);
            return joined.execution();
        }

        Executions.Found found(Executions.Found found, @Nullable String format) {
            served = new Served(found.execution(), found.resumed() ? Use.RESUMED : Use.FOUND, format);
            return found;
        }
    }
}
