package io.bucketscope.core.execution;

import io.bucketscope.base.caller.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One request by one caller, over whichever protocol. It collects what the audit line needs, from any thread. */
public final class Call {

    public enum Use {
        STARTED,
        REUSED,
        /** Polled, paged, exported or cancelled. */
        FOUND,
        /** The same, by the call that had this replica take it up, which may have started queries. */
        RESUMED
    }

    public record Used(Execution execution, Use use) {}

    /**
     * Published as an event by the protocol that carried the call.
     *
     * @param route never the path, which may hold an execution's id
     * @param subjects the bucket or the like, where the route names one
     */
    public record Ended(
            Call call, String route, List<String> subjects, Map<String, List<String>> parameters, int status) {}

    private final Caller caller;
    private final Instant receivedAt;
    private volatile @Nullable Used used;
    private volatile @Nullable String export;
    private volatile @Nullable String failure;

    public Call(Caller caller, Instant receivedAt) {
        this.caller = caller;
        this.receivedAt = receivedAt;
    }

    public Caller caller() {
        return caller;
    }

    public Instant receivedAt() {
        return receivedAt;
    }

    public Optional<Used> used() {
        return Optional.ofNullable(used);
    }

    public @Nullable String export() {
        return export;
    }

    /** A problem's code. */
    public @Nullable String failure() {
        return failure;
    }

    public void exports(String format) {
        export = format;
    }

    public void failsWith(String code) {
        failure = code;
    }

    void uses(Execution execution, Use use) {
        used = new Used(execution, use);
    }
}
