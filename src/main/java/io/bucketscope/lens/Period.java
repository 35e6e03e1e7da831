package io.bucketscope.lens;

import static java.util.Objects.requireNonNull;
import static org.jooq.impl.DSL.noCondition;
import static org.jooq.impl.DSL.select;

import io.bucketscope.parameter.Arguments;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jooq.Condition;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Which days a question reads. */
sealed interface Period {

    /** Snapshots are never added up over days. */
    Period ONE_REPORT = new OneReport();

    static Period since(String byDefault) {
        return new Range(LensRequest.SINCE.orElse(byDefault));
    }

    List<Parameter<?>> parameters();

    void check(Arguments arguments);

    /** @param coverage null if it could not be looked up */
    Days resolve(LensRequest request, @Nullable Coverage coverage, Table<?> table);

    /** @param day set for one report */
    record Days(Condition condition, @Nullable LocalDate day, Predicate<Coverage> isCoveredBy) {}

    record OneReport() implements Period {

        @Override
        public List<Parameter<?>> parameters() {
            return List.of(LensRequest.DATE);
        }

        @Override
        public void check(Arguments arguments) {}

        @Override
        public Days resolve(LensRequest request, @Nullable Coverage coverage, Table<?> table) {
            LocalDate day =
                    request.arguments().find(LensRequest.DATE).orElse(coverage == null ? null : coverage.last());
            if (day == null) {
                return new Days(
                        LensColumns.DAY.eq(
                                select(DSL.max(LensColumns.DAY)).from(table).where(request.records(false))),
                        null,
                        any -> true);
            }
            if (coverage != null && !day.equals(coverage.lastInScope())) {
                throw noReport(request, " on " + day, coverage.lastInScope());
            }
            return new Days(
                    LensRequest.from(LensRequest.startOf(day))
                            .and(LensRequest.before(LensRequest.startOf(day.plusDays(1)))),
                    day,
                    other -> day.equals(other.lastInScope()));
        }
    }

    record Range(Parameter<Instant> since) implements Period {

        @Override
        public List<Parameter<?>> parameters() {
            return List.of(since, LensRequest.UNTIL);
        }

        @Override
        public void check(Arguments arguments) {
            arguments.requireOrdered(since, LensRequest.UNTIL);
        }

        @Override
        public Days resolve(LensRequest request, @Nullable Coverage coverage, Table<?> table) {
            Instant start = request.arguments().get(since);
            Condition days = LensRequest.from(start)
                    .and(request.arguments()
                            .find(LensRequest.UNTIL)
                            .map(LensRequest::before)
                            .orElse(noCondition()));
            if (coverage == null) {
                return new Days(days, null, any -> true);
            }
            if (coverage.lastInScope() == null) {
                throw noReport(request, "", null);
            }
            LocalDate firstNeeded = Collections.max(
                    List.of(LocalDate.ofInstant(start, ZoneOffset.UTC), requireNonNull(coverage.first())));
            return new Days(
                    days,
                    null,
                    other -> other.first() != null
                            && !other.first().isAfter(firstNeeded)
                            && Objects.equals(other.last(), coverage.last()));
        }
    }

    private static Problem noReport(LensRequest request, String when, @Nullable LocalDate earlier) {
        String buckets = request.arguments()
                .find(LensRequest.BUCKET)
                .map(bucket -> "bucket '" + bucket + "'")
                .orElse("any bucket that you may see");
        Problem problem = ProblemType.NO_LENS_REPORT.because("Storage Lens has no report of " + buckets + when + ".");
        return earlier == null ? problem : problem.withFix("The last one before that is date=" + earlier + ".");
    }
}
