package io.bucketscope.feature.journal;

import static io.bucketscope.feature.journal.JournalQuestion.SINCE;
import static io.bucketscope.feature.journal.JournalQuestion.UNTIL;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.question.Warning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The part of a window that the journal covers. Outside it, no records would pass for no changes.
 *
 * @param narrowed the ends of the window that had to move, as the answer shows them
 */
record CoveredWindow(Map<String, Object> narrowed, List<Warning> warnings) {

    /** Refuses a window of which the journal covers nothing. */
    static CoveredWindow of(JournalSpan span, Arguments arguments) {
        Instant since = arguments.get(SINCE);
        Instant until = arguments.find(UNTIL).orElse(Instant.MAX);
        Instant start = span.start();
        Instant end = span.end();
        if (start == null) {
            return new CoveredWindow(
                    Map.of(), List.of(beforeFirstRecord("The journal had no record when it was last checked")));
        }
        if (!until.isAfter(start)) {
            throw ProblemType.WINDOW_NOT_COVERED
                    .because("The journal begins at " + start + ", after this window ends.")
                    .withFix("Ask about a later time, such as its first day with since=%s and until=%s."
                            .formatted(start, start.plus(Duration.ofDays(1))));
        }
        if (end != null && since.isAfter(end)) {
            throw ProblemType.WINDOW_NOT_COVERED
                    .because("This copy of the journal ends at " + end + ", before the window starts.")
                    .withFix("Copy the journal again, or ask about its last day with since=%s."
                            .formatted(end.minus(Duration.ofDays(1))));
        }
        Map<String, Object> narrowed = new HashMap<>();
        List<Warning> warnings = new ArrayList<>();
        if (since.isBefore(start)) {
            narrowed.put(SINCE.name(), start);
            warnings.add(beforeFirstRecord("The journal begins at " + start));
        }
        // A window's end is exclusive, and the tables hold microseconds.
        Instant afterEnd = end == null ? Instant.MAX : end.plus(1, ChronoUnit.MICROS);
        if (afterEnd.isBefore(until) && afterEnd.isBefore(arguments.askedMinute())) {
            narrowed.put(UNTIL.name(), afterEnd);
            warnings.add(new Warning(
                    "after-last-record",
                    "This copy of the journal ends at " + end
                            + ", and so does the answer. Later changes are unknown."));
        }
        return new CoveredWindow(narrowed, warnings);
    }

    private static Warning beforeFirstRecord(String begins) {
        return new Warning("before-first-record", begins + ". Earlier changes were never recorded or have expired.");
    }
}
