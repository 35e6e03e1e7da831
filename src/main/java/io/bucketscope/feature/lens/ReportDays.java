package io.bucketscope.feature.lens;

import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.Warning;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jspecify.annotations.Nullable;

/**
 * The reports that an answer is made of.
 *
 * @param last null in a dry run that cannot know it
 * @param echoed the parameters that name exactly these reports
 */
record ReportDays(Condition condition, @Nullable LocalDate last, Map<String, Object> echoed, List<Warning> warnings) {

    static ReportDays notLookedUp(Condition condition) {
        return new ReportDays(condition, null, Map.of(), List.of());
    }

    ReportDays with(Warning warning) {
        return new ReportDays(
                condition,
                last,
                echoed,
                Stream.concat(warnings.stream(), Stream.of(warning)).toList());
    }

    Query declaredIn(Query query) {
        return query.withResolved(echoed)
                .withWarnings(warnings)
                .withProvenance(
                        new Provenance(Provenance.DataSource.LENS, last == null ? null : LensRequest.startOf(last)));
    }
}
