package io.bucketscope.feature.lens;

import static io.bucketscope.feature.lens.LensColumns.DAY;
import static io.bucketscope.feature.lens.LensRequest.DATE;
import static java.util.Objects.requireNonNullElse;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.parameter.Parameter;
import io.bucketscope.base.problem.ProblemType;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** The report of one day, by default the latest. Snapshots are never added up over days. */
record OneReport() implements Period {

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(DATE);
    }

    @Override
    public Set<LocalDate> requestedDays(NavigableSet<LocalDate> reported, LensRequest request) {
        LocalDate day = request.arguments().find(DATE).orElseGet(reported::last);
        return reported.subSet(day, true, day, true);
    }

    @Override
    public ReportDays resolve(LensRequest request, Coverage coverage) {
        LocalDate day = request.arguments().find(DATE).orElseGet(coverage.days()::last);
        if (!coverage.inScope().contains(day)) {
            LocalDate nearest = requireNonNullElse(
                    coverage.inScope().lower(day), coverage.inScope().first());
            throw ProblemType.NO_LENS_REPORT
                    .because("Storage Lens has no report %s on %s.".formatted(request.scope(), day))
                    .withFix(request.repeatedWith(Map.of(DATE.name(), nearest)) + " reads the nearest one.");
        }
        return on(day);
    }

    @Override
    public ReportDays assume(LensRequest request, Table<?> table) {
        return request.arguments()
                .find(DATE)
                .map(OneReport::on)
                .orElseGet(() -> ReportDays.notLookedUp(
                        DAY.eq(select(DSL.max(DAY)).from(table).where(request.records(false)))));
    }

    private static ReportDays on(LocalDate day) {
        return new ReportDays(LensRequest.during(day, day), day, Map.of(DATE.name(), day), List.of());
    }
}
