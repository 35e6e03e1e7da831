package io.bucketscope.feature.price;

import static io.bucketscope.feature.price.StorageClass.DEEP_ARCHIVE;
import static io.bucketscope.feature.price.StorageClass.GLACIER;
import static io.bucketscope.feature.price.StorageClass.GLACIER_IR;
import static io.bucketscope.feature.price.StorageClass.INTELLIGENT_TIERING;
import static io.bucketscope.feature.price.StorageClass.ONEZONE_IA;
import static io.bucketscope.feature.price.StorageClass.REDUCED_REDUNDANCY;
import static io.bucketscope.feature.price.StorageClass.SMALL_OBJECT_BYTES;
import static io.bucketscope.feature.price.StorageClass.STANDARD;
import static io.bucketscope.feature.price.StorageClass.STANDARD_IA;
import static org.jooq.impl.DSL.inline;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.sql.Sql;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.format.annotation.DateTimeFormat;
import org.springframework.util.Assert;

/**
 * One Region's prices in USD. What has no price costs {@link Usd#UNKNOWN}.
 *
 * @param storage for a GiB and a month
 * @param accessTiers the same in the tiers of Intelligent-Tiering. The class's own price is that of its top tier
 * @param transition for 1,000 lifecycle transitions into the class
 */
public record PriceList(
        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE) LocalDate date,
        @DefaultValue Map<StorageClass, Double> storage,
        @DefaultValue Map<AccessTier, Double> accessTiers,
        @DefaultValue Map<StorageClass, Double> transition) {

    static final PriceList US_EAST_1 = new PriceList(
            LocalDate.of(2025, 10, 28),
            Map.ofEntries(
                    Map.entry(STANDARD, 0.023),
                    Map.entry(REDUCED_REDUNDANCY, 0.024),
                    Map.entry(STANDARD_IA, 0.0125),
                    Map.entry(ONEZONE_IA, 0.01),
                    Map.entry(INTELLIGENT_TIERING, 0.023),
                    Map.entry(GLACIER_IR, 0.004),
                    Map.entry(GLACIER, 0.0036),
                    Map.entry(DEEP_ARCHIVE, 0.00099)),
            Map.ofEntries(
                    Map.entry(AccessTier.INFREQUENT, 0.0125),
                    Map.entry(AccessTier.ARCHIVE_INSTANT, 0.004),
                    Map.entry(AccessTier.ARCHIVE, 0.0036),
                    Map.entry(AccessTier.DEEP_ARCHIVE, 0.00099)),
            Map.ofEntries(
                    Map.entry(STANDARD_IA, 0.01),
                    Map.entry(ONEZONE_IA, 0.01),
                    Map.entry(INTELLIGENT_TIERING, 0.01),
                    Map.entry(GLACIER_IR, 0.02),
                    Map.entry(GLACIER, 0.03),
                    Map.entry(DEEP_ARCHIVE, 0.05)));

    private static final long GIB = 1L << 30;

    /** An archived object is billed this much more in its own class, for its index. */
    private static final long ARCHIVE_INDEX_BYTES = 32 * 1024;

    /** And this much in STANDARD, for its name and metadata. */
    private static final long ARCHIVE_NAME_BYTES = 8 * 1024;

    public PriceList {
        Assert.notNull(date, "A Region's prices need a date");
        Assert.isTrue(storage.containsKey(STANDARD), "A Region's prices need storage.STANDARD");
        Assert.isTrue(
                Stream.of(storage, accessTiers, transition)
                        .flatMap(prices -> prices.values().stream())
                        .allMatch(price -> Double.isFinite(price) && price >= 0),
                "A price must be a number of 0 or more");
        Assert.isTrue(
                !accessTiers.containsKey(AccessTier.FREQUENT),
                "The price of the tier FREQUENT is storage.INTELLIGENT_TIERING");
    }

    /** A month of one object. */
    public Field<Double> monthly(Field<String> storageClass, Field<Long> size) {
        return byClass(storageClass, known -> monthly(known, size));
    }

    public Field<Double> monthly(StorageClass storageClass, Field<Long> size) {
        return monthly(storageClass, size, DSL::inline);
    }

    /**
     * A month of objects of which only the totals are known. Small ones are rounded up as far as their average is small.
     *
     * @param tier NULL where it is not known, which is priced as the top tier
     */
    public Field<Double> monthlyOfMany(
            Field<String> storageClass, Field<String> tier, Field<Long> objects, Field<Long> bytes) {
        return byClass(
                storageClass,
                known -> known == INTELLIGENT_TIERING
                        ? when(tier.isNull(), of(known, bytes))
                                .otherwise(AccessTier.choose(tier, named -> monthly(named, objects, bytes)))
                        : monthly(known, bytes, objects::times));
    }

    /** By how much {@link #monthlyOfMany} is too high if all that has no tier lies in the deepest. */
    public Field<Double> mostSavedInUnknownTiers(Field<String> storageClass, Field<String> tier, Field<Long> bytes) {
        return when(storageClass.eq(INTELLIGENT_TIERING.name()).and(tier.isNull()), mostSavedByTiers(bytes))
                .otherwise(Usd.NOTHING);
    }

    /** How much less these bytes cost in Intelligent-Tiering's deepest tier than in its top one. */
    public Field<Double> mostSavedByTiers(Field<Long> bytes) {
        return of(INTELLIGENT_TIERING, bytes).minus(at(accessTiers.get(AccessTier.DEEP_ARCHIVE), bytes));
    }

    /** By how much {@link #monthlyOfMany} is too low if one object has all the bytes, and the others are rounded up from nothing. */
    public Field<Double> mostAddedBySmallObjects(Field<String> storageClass, Field<Long> objects, Field<Long> bytes) {
        Field<Long> added = DSL.least(bytes, objects.times(SMALL_OBJECT_BYTES));
        return byClass(storageClass, known -> known.roundsSmallObjectsUp() ? of(known, added) : Usd.NOTHING);
    }

    /** Moving one object into the class. */
    public Field<Double> transitionTo(StorageClass target) {
        Double perThousand = transition.get(target);
        return perThousand == null ? Usd.UNKNOWN : inline(perThousand).div(1000);
    }

    /** @param forEachObject turns bytes for one object into bytes for all */
    private Field<Double> monthly(
            StorageClass storageClass, Field<Long> bytes, LongFunction<Field<Long>> forEachObject) {
        if (storageClass.isArchive()) {
            return archived(storage.get(storageClass), bytes, forEachObject);
        }
        Field<Long> least = forEachObject.apply(SMALL_OBJECT_BYTES);
        return of(
                storageClass,
                storageClass.roundsSmallObjectsUp()
                        ? when(bytes.lt(least), least).otherwise(bytes)
                        : bytes);
    }

    private Field<Double> monthly(AccessTier tier, Field<Long> objects, Field<Long> bytes) {
        Double perGib = tier == AccessTier.FREQUENT ? storage.get(INTELLIGENT_TIERING) : accessTiers.get(tier);
        return tier.isArchive() ? archived(perGib, bytes, objects::times) : at(perGib, bytes);
    }

    private Field<Double> archived(
            @Nullable Double perGib, Field<Long> bytes, LongFunction<Field<Long>> forEachObject) {
        return at(perGib, bytes.plus(forEachObject.apply(ARCHIVE_INDEX_BYTES)))
                .plus(of(STANDARD, forEachObject.apply(ARCHIVE_NAME_BYTES)));
    }

    private Field<Double> of(StorageClass storageClass, Field<Long> bytes) {
        return at(storage.get(storageClass), bytes);
    }

    private static Field<Double> at(@Nullable Double perGib, Field<Long> bytes) {
        return perGib == null ? Usd.UNKNOWN : inline(perGib).div(GIB).times(bytes);
    }

    private static Field<Double> byClass(Field<String> storageClass, Function<StorageClass, Field<Double>> cost) {
        return Usd.orUnknown(Sql.choose(storageClass, List.of(StorageClass.values()), cost));
    }
}
