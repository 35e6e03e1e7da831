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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jooq.Condition;
import org.jooq.Select;
import org.jooq.SelectLimitStep;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** What the Lens questions share: finding the report, and choosing between the default and the expanded prefixes. */
abstract class LensQuestion implements Question<LensTables> {

    private static final Definition.Subject LENS = new Definition.Subject(LensTables.ID, Duration.ofHours(1));

    private static final Warning SMALL_PREFIXES_OMITTED = new Warning(
            "small-prefixes-omitted",
            "The default report has only prefixes within the configuration's depth that hold at least 1% of their bucket. The expanded prefixes export has all.");

    private final Definition definition;
    private final Period period;
    private final LensTableKind table;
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

    abstract SelectLimitStep<?> sql(Table<?> reports, Condition rows, LensRequest request);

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
        LensTableKind expanded = table == LensTableKind.DEFAULT_ACTIVITY_METRICS
                ? LensTableKind.EXPANDED_PREFIXES_ACTIVITY_METRICS
                : LensTableKind.EXPANDED_PREFIXES_STORAGE_METRICS;
        boolean mayExpand = request.byPrefix()
                && lens.has(LensFeature.EXPANDED_PREFIXES)
                && lens.tables().contains(expanded);
        return coverage(request, table, false, planning).thenCompose(coverage -> {
            if (coverage.isPresent() && coverage.get().last() == null) {
                throw LensTables.pending(asked.subject());
            }
            Period.Days days = period.resolve(request, coverage.orElse(null), lens.from(table));
            // The expanded export may have been turned on later than the days that are asked for.
            CompletableFuture<Boolean> expand = mayExpand
                    ? coverage(request, expanded, true, planning)
                            .thenApply(
                                    found -> found.map(days.isCoveredBy()::test).orElse(true))
                    : completedFuture(false);
            return expand.thenApply(covered -> query(request, covered ? expanded : table, days));
        });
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
                        request.lens().database(), select, request.arguments().asOf(), planning.mayRun())
                .thenApply(row -> row.map(Coverage::of));
    }

    private Query query(LensRequest request, LensTableKind from, Period.Days days) {
        Limit limit = request.arguments().get(definition.limit());
        Condition rows =
                DSL.and(request.records(request.byPrefix()), days.condition(), request.buckets(), request.ofDepth());
        Map<String, Object> resolved = new LinkedHashMap<>();
        Optional.ofNullable(days.day()).ifPresent(day -> resolved.put(LensRequest.DATE.name(), day));
        if (request.byPrefix()) {
            resolved.put(LensRequest.DEPTH.name(), request.depth());
        }
        return Query.of(
                        request.lens().database(),
                        limit.applyTo(sql(request.lens().from(from), rows, request)),
                        definition.rowType(),
                        limit)
                .withResolved(resolved)
                .withWarnings(request.byPrefix() && from == table ? List.of(SMALL_PREFIXES_OMITTED) : List.of());
    }

    private static Problem needsAdvancedTier(String what) {
        return ProblemType.ADVANCED_TIER_NEEDED
                .because(what + " need Storage Lens's advanced tier, and this configuration does not collect them.")
                .withFix(
                        "Turn them on in the dashboard's settings in the S3 console. AWS bills the advanced tier by the object.");
    }
}
