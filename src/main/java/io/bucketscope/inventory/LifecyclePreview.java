package io.bucketscope.inventory;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.LAST_MODIFIED_DATE;
import static io.bucketscope.catalog.MetadataColumns.SIZE;
import static io.bucketscope.catalog.MetadataColumns.STORAGE_CLASS;
import static io.bucketscope.catalog.MetadataColumns.VERSION_ID;
import static org.jooq.impl.DSL.coalesce;
import static org.jooq.impl.DSL.count;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.rowNumber;
import static org.jooq.impl.DSL.select;
import static org.jooq.impl.DSL.when;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Versioning;
import io.bucketscope.parameter.Arguments;
import io.bucketscope.price.PriceList;
import io.bucketscope.price.Prices;
import io.bucketscope.price.StorageClass;
import io.bucketscope.price.Usd;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Limit;
import io.bucketscope.question.Query;
import io.bucketscope.question.Request;
import io.bucketscope.question.Warning;
import io.bucketscope.sql.Sql;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.WindowSpecification;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
final class LifecyclePreview extends PricedQuestion {

    record LifecyclePreviewRow(
            @Schema(description = "The versions that the rule would act on today.")
            long objects,

            long bytes,

            @Schema(
                    description =
                            "Negative if they would cost more. Each amount is null if it takes a price that is not known.")
            @Nullable
            Double monthlySavingUsd,

            @Schema(description = "Paid once, for the requests.") @Nullable
            Double transitionCostUsd,

            @Schema(description = "Paid once, for what is left of their classes' minimum durations. A lower bound.")
            @Nullable
            Double earlyDeletionCostUsd,

            @Schema(description = "How long the saving takes to pay for both. Null if nothing is saved.") @Nullable
            Double breakEvenMonths,

            @Schema(description = "Due, but under 128 KiB, which S3 moves only for a rule with a filter on size.")
            long tooSmallObjects,

            @Schema(
                    description =
                            "Due, but in the target class already, or in one from which S3 has no transition to it.")
            long ineligibleObjects,

            @Schema(
                    description =
                            "The rule as S3's JSON. Add it to the bucket's other rules, because a put replaces them all.")
            Map<String, Object> rule) {}

    private static final Definition DEFINITION = at("inventory/lifecycle-preview")
            .summary(
                    "Preview a lifecycle rule",
                    "What one transition or expiry would do to the objects as they are today. It changes nothing.")
            .takes(LifecycleRule.PARAMETERS)
            .takes(FRESHNESS, ALLOW_PARTIAL)
            .gives(LifecyclePreviewRow.class, Limit.OF_SERIES);

    private static final Warning NOT_INCLUDED = new Warning(
            "not-included",
            "Left out are retrieval fees, the bucket's existing rules, Object Lock, replication, and versions that fall due later. Early deletion is counted from a version's creation, because the tables do not show when it entered its class.");

    private static final Warning NO_SAVING = new Warning(
            "no-saving",
            "With versioning, an expired version stays as a noncurrent one and is still billed. Preview a second rule with versions=noncurrent.");

    private static final Warning TOP_TIER_PRICE = new Warning(
            "top-tier-price",
            "Intelligent-Tiering is priced at its top tier, so neither what it saves on unread objects nor its monitoring fee is shown.");

    private static final int DAYS_A_MONTH = 30;

    private static final Field<Instant> SUPERSEDED_AT = Sql.column("superseded_at", Instant.class);
    private static final Field<Integer> NEWER_VERSIONS = Sql.column("newer_versions", Integer.class);

    private static final Field<Double> SAVING = Sql.column("monthlySavingUsd", Double.class);
    private static final Field<Double> TRANSITION = Sql.column("transitionCostUsd", Double.class);
    private static final Field<Double> EARLY_DELETION = Sql.column("earlyDeletionCostUsd", Double.class);
    private static final Field<Long> TOO_SMALL = Sql.column("tooSmallObjects", Long.class);
    private static final Field<Long> INELIGIBLE = Sql.column("ineligibleObjects", Long.class);

    LifecyclePreview(Inventories inventories, Prices prices) {
        super(DEFINITION, inventories, prices);
    }

    @Override
    public void check(Request request) {
        super.check(request);
        LifecycleRule.of(request.arguments());
    }

    @Override
    Select<?> sql(Selection selection, Arguments arguments) {
        LifecycleRule rule = LifecycleRule.of(arguments);
        Field<Double> breakEven =
                when(SAVING.gt(0.0), DSL.round(TRANSITION.plus(EARLY_DELETION).div(SAVING), inline(2)));
        return select(OBJECTS, BYTES)
                .select(Stream.of(SAVING, TRANSITION, EARLY_DELETION)
                        .map(amount -> Usd.shown(amount).as(amount))
                        .toList())
                .select(
                        Sql.nullIfNotANumber(breakEven).as("breakEvenMonths"),
                        TOO_SMALL,
                        INELIGIBLE,
                        inline(rule.json()).as("rule"))
                .from(totals(selection, rule, arguments.asOf()));
    }

    @Override
    Query explained(Query query, BucketTables tables, Arguments arguments) {
        LifecycleRule rule = LifecycleRule.of(arguments);
        List<Warning> warnings = new ArrayList<>(List.of(NOT_INCLUDED));
        if (rule.target() == null && !rule.noncurrent() && tables.versioning() != Versioning.NEVER_ENABLED) {
            warnings.add(NO_SAVING);
        }
        if (rule.target() == StorageClass.INTELLIGENT_TIERING) {
            warnings.add(TOP_TIER_PRICE);
        }
        return super.explained(query, tables, arguments).withWarnings(warnings);
    }

    private Table<?> totals(Selection selection, LifecycleRule rule, Instant now) {
        PriceList prices = prices(selection);
        StorageClass target = rule.target();
        Condition eligible = target == null
                ? DSL.trueCondition()
                : coalesce(STORAGE_CLASS, inline("")).in(StorageClass.names(from -> from.transitionsTo(target)));
        Condition tooSmall = rule.skipsSmallObjects() ? SIZE.lt(StorageClass.SMALL_OBJECT_BYTES) : DSL.falseCondition();
        Condition affected = eligible.andNot(tooSmall);
        Field<Double> cost = prices.monthly(STORAGE_CLASS, SIZE);
        Field<Double> ended = target == null && !rule.noncurrent()
                ? endedByExpiry(cost, selection.bucket().versioning())
                : cost;
        return select(
                        count().filterWhere(affected).as(OBJECTS),
                        Sql.totalWhere(SIZE, affected).as(BYTES),
                        Usd.totalWhere(target == null ? COST : COST.minus(prices.monthly(target, SIZE)), affected)
                                .as(SAVING),
                        Usd.totalWhere(target == null ? Usd.NOTHING : prices.transitionTo(target), affected)
                                .as(TRANSITION),
                        Usd.totalWhere(COST.times(daysLeftInClass(now)).div(DAYS_A_MONTH), affected)
                                .as(EARLY_DELETION),
                        count().filterWhere(eligible, tooSmall).as(TOO_SMALL),
                        count().filterWhere(DSL.not(eligible)).as(INELIGIBLE))
                .from(due(selection, rule, now, SIZE, STORAGE_CLASS, LAST_MODIFIED_DATE, ended.as(COST)))
                .asTable("totals");
    }

    private static Table<?> due(Selection selection, LifecycleRule rule, Instant now, Field<?>... fields) {
        Field<Instant> dueBefore = Sql.timestamp(rule.dueBefore(now));
        if (!rule.noncurrent()) {
            return DSL.selectFrom(selection.with(fields))
                    .where(LAST_MODIFIED_DATE.lt(dueBefore))
                    .asTable("due");
        }
        WindowSpecification newestFirst = ObjectVersions.newestFirst(Sql.partitionOf(KEY));
        Table<?> versions = Sql.with(
                selection.versions().every(selection.filter().carrying(fields)),
                DSL.lag(LAST_MODIFIED_DATE).over(newestFirst).as(SUPERSEDED_AT),
                rowNumber().over(newestFirst).minus(1).as(NEWER_VERSIONS));
        // One of the newer versions is the current one.
        return DSL.selectFrom(versions)
                .where(
                        selection.filter().condition().andNot(ObjectVersions.MARKER),
                        SUPERSEDED_AT.lt(dueBefore),
                        NEWER_VERSIONS.gt((int) rule.retained()))
                .asTable("due");
    }

    /** An expiry only covers a current version with a marker, unless the marker takes its place for want of version ids. */
    private static Field<Double> endedByExpiry(Field<Double> cost, Versioning versioning) {
        return switch (versioning) {
            case NEVER_ENABLED -> cost;
            case ENABLED -> Usd.NOTHING;
            case SUSPENDED -> when(VERSION_ID.isNull(), cost).otherwise(Usd.NOTHING);
            case UNKNOWN -> when(VERSION_ID.isNull(), Usd.UNKNOWN).otherwise(Usd.NOTHING);
        };
    }

    private static Field<Integer> daysLeftInClass(Instant now) {
        Field<Integer> minimum =
                Sql.choose(STORAGE_CLASS, List.of(StorageClass.values()), known -> inline(known.minimumDays()));
        Field<Integer> left = minimum.minus(Sql.daysBetween(LAST_MODIFIED_DATE, Sql.timestamp(now)));
        return when(left.gt(0), left).otherwise(inline(0));
    }
}
