package io.bucketscope.lens;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.jooq.impl.DSL.noCondition;

import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensFeature;
import io.bucketscope.catalog.LensTableKind;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.engine.Lookups;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Question;
import io.bucketscope.question.Request;
import io.bucketscope.question.Warning;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jooq.Condition;
import org.jooq.Select;
import org.jooq.SelectLimitStep;

/** What the Lens questions share: finding the tables, and the reports in them. */
abstract class LensQuestion implements Question<LensTables> {

    private static final Definition.Subject LENS = new Definition.Subject(LensTables.ID, Duration.ofHours(1));

    static final Warning SMALL_PREFIXES_OMITTED = new Warning(
            "small-prefixes-omitted",
            "The default report has only prefixes within the configuration's depth that hold at least 1% of their bucket. The expanded prefixes export has all.");

    /** The table in which its reports are looked up. */
    final LensTableKind table;

    private final Definition definition;
    private final Period period;

    private final LensCatalog catalog;
    private final Lookups lookups;

    LensQuestion(Definition definition, Period period, LensTableKind table, LensCatalog catalog, Lookups lookups) {
        this.definition = definition;
        this.period = period;
        this.table = table;
        this.catalog = catalog;
        this.lookups = lookups;
    }

    static Definition.Builder at(String name, Period period) {
        return new Definition.Builder("lens." + name, "/v1/lens/{id}/" + name, LENS)
                .takes(LensRequest.BUCKET)
                .takes(period.parameters());
    }

    abstract CompletableFuture<Query> plan(LensRequest request, Period.Days days, Planning planning);

    @Override
    public final Definition definition() {
        return definition;
    }

    @Override
    public final Class<LensTables> factsType() {
        return LensTables.class;
    }

    @Override
    public final void check(Request request) {
        Arguments arguments = request.arguments();
        arguments.find(LensRequest.BUCKET).ifPresent(request.view()::requireBucket);
        period.check(arguments);
        if (arguments.has(LensRequest.DEPTH) && arguments.find(LensRequest.BY).orElse(null) != Grouping.PREFIX) {
            throw ProblemType.INVALID_PARAMETER.because("depth goes only with by=prefix.");
        }
    }

    @Override
    public final CompletableFuture<LensTables> locate(Request request) {
        return catalog.find(request.subject()).thenApply(lens -> {
            if (table == LensTableKind.DEFAULT_ACTIVITY_METRICS && !lens.has(LensFeature.ACTIVITY)) {
                throw needsAdvancedTier("Activity metrics");
            }
            if (new LensRequest(lens, request.arguments(), request.view()).byPrefix()
                    && !lens.has(LensFeature.PREFIXES)
                    && !lens.has(LensFeature.EXPANDED_PREFIXES)) {
                throw needsAdvancedTier("Prefixes");
            }
            if (!lens.tables().contains(table)) {
                throw LensTables.pending(request.subject());
            }
            return lens;
        });
    }

    @Override
    public final CompletableFuture<Query> plan(Request asked, LensTables lens, Planning planning) {
        LensRequest request = new LensRequest(lens, asked.arguments(), asked.view());
        return coverage(request, table, false, planning).thenCompose(coverage -> {
            if (coverage.isPresent() && coverage.get().last() == null) {
                throw LensTables.pending(asked.subject());
            }
            Period.Days days = period.resolve(request, coverage.orElse(null), lens.from(table));
            LocalDate day = days.day();
            return plan(request, days, planning)
                    .thenApply(query -> day == null ? query : query.withResolved(Map.of(LensRequest.DATE.name(), day)));
        });
    }

    /** The expanded export may have been turned on later than the days that are asked for. */
    final CompletableFuture<Boolean> covers(
            LensTableKind expanded, LensRequest request, Period.Days days, Planning planning) {
        if (!request.lens().has(LensFeature.EXPANDED_PREFIXES)
                || !request.lens().tables().contains(expanded)) {
            return completedFuture(false);
        }
        return coverage(request, expanded, true, planning)
                .thenApply(found -> found.map(days.isCoveredBy()::test).orElse(true));
    }

    final Query query(LensRequest request, SelectLimitStep<?> sql) {
        Limit limit = request.arguments().get(definition.limit());
        return Query.of(request.lens().database(), limit.applyTo(sql), definition.rowType(), limit);
    }

    private CompletableFuture<Optional<Coverage>> coverage(
            LensRequest request, LensTableKind kind, boolean prefixes, Planning planning) {
        Condition upToDate = request.arguments()
                .find(LensRequest.DATE)
                .map(day -> LensRequest.before(LensRequest.startOf(day.plusDays(1))))
                .orElse(noCondition());
        Select<?> select = Coverage.select(
                request.lens().from(kind),
                request.records(prefixes),
                request.buckets().and(upToDate));
        return lookups.row(
                        request.lens().database(), select, request.arguments().asOf(), planning)
                .thenApply(row -> row.map(Coverage::of));
    }

    private static Problem needsAdvancedTier(String what) {
        return ProblemType.ADVANCED_TIER_NEEDED
                .because(what + " need Storage Lens's advanced tier, and this configuration does not collect them.")
                .withFix(
                        "Turn them on in the dashboard's settings in the S3 console. AWS bills the advanced tier by the object.");
    }
}
