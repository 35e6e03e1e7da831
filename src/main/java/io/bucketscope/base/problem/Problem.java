package io.bucketscope.base.problem;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A failure that is explained to the caller. Anything else that is thrown is a fault in Bucketscope. */
public final class Problem extends RuntimeException {

    private static final Logger log = LoggerFactory.getLogger(Problem.class);
    private static final int LONGEST_QUOTE = 80;
    private static final int FAULTS_IN_DETAIL = 20;

    private final ProblemType type;
    private final ProblemBody body;
    private final @Nullable Duration retryAfter;

    Problem(ProblemType type, ProblemBody body, @Nullable Duration retryAfter) {
        // The message is only the code, because a detail may quote what must stay out of logs.
        super(type.code(), null, false, false);
        this.type = type;
        this.body = body;
        this.retryAfter = retryAfter;
    }

    /** The problem behind a failure. An unforeseen one is logged here, and the caller learns nothing of it. */
    public static Problem of(Throwable failure) {
        if (unwrap(failure) instanceof Problem problem) {
            return problem;
        }
        log.error("Unexpected failure", Redacted.of(failure));
        return ProblemType.INTERNAL_ERROR.because("Bucketscope failed unexpectedly. Its log has the stack trace.");
    }

    public static Problem invalidBody(List<Fault> faults) {
        String detail =
                faults.stream().limit(FAULTS_IN_DETAIL).map(Fault::sentence).collect(joining(" "));
        String rest = faults.size() > FAULTS_IN_DETAIL ? " There are more in 'faults'." : "";
        ProblemBody body = ProblemType.INVALID_BODY.because(detail + rest).body;
        return new Problem(ProblemType.INVALID_BODY, body.with(null, List.copyOf(faults)), null);
    }

    /** Takes off the wrapper that futures put around a failure. */
    public static Throwable unwrap(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? unwrap(cause) : failure;
    }

    /** A caller's text as a detail shows it: in quotes, and shortened. */
    public static String quote(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? "'" + text + "'"
                : "'" + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…'";
    }

    public Problem withFix(String fix) {
        return new Problem(type, body.with(fix, body.faults()), retryAfter);
    }

    public Problem withRetryAfter(Duration retryAfter) {
        return new Problem(type, body, retryAfter);
    }

    public ProblemType type() {
        return type;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    public ProblemBody body() {
        return body;
    }
}
