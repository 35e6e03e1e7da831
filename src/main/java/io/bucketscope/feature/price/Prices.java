package io.bucketscope.feature.price;

import static java.util.Objects.requireNonNull;
import static org.jooq.impl.DSL.coalesce;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.Warning;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.Field;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * The prices of every Region.
 *
 * @param fallbackRegion whose prices apply where a Region has none, or is not known
 * @param regions each replaces what is built in for that Region
 */
@ConfigurationProperties(prefix = "bucketscope.prices", ignoreUnknownFields = false)
public record Prices(
        @DefaultValue(Prices.BUILT_IN_REGION) String fallbackRegion,
        @DefaultValue Map<String, PriceList> regions) {

    static final String BUILT_IN_REGION = "us-east-1";

    private static final String NOTE =
            "Storage alone, at list prices without volume discounts. Intelligent-Tiering is priced at its top tier, because the tables do not show an object's tier.";

    /** What an answer says of its prices. */
    private record Basis(String region, LocalDate date, String note) {}

    public Prices {
        // Sorted, so that every replica builds the same SQL.
        regions = new TreeMap<>(regions);
        regions.putIfAbsent(BUILT_IN_REGION, PriceList.US_EAST_1);
        Assert.isTrue(regions.containsKey(fallbackRegion), "The fallback Region " + fallbackRegion + " has no prices");
    }

    public PriceList in(@Nullable String region) {
        return requireNonNull(regions.get(pricedAs(region)));
    }

    /** An amount at the prices of each row's own Region. */
    public Field<Double> in(Field<String> region, Function<PriceList, Field<Double>> amount) {
        List<String> others = regions.keySet().stream()
                .filter(name -> !name.equals(fallbackRegion))
                .toList();
        Field<Double> fallback = amount.apply(in(fallbackRegion));
        if (others.isEmpty()) {
            return fallback;
        }
        Field<Double> own = Sql.choose(region, others, name -> amount.apply(in(name)));
        return coalesce(own, fallback);
    }

    public Condition lackedBy(Field<String> region) {
        return region.isNull().or(region.notIn(regions.keySet()));
    }

    /** Has the answer say whose prices it used. */
    public Query declaredIn(Query query, @Nullable String region) {
        return declaredIn(query, region, NOTE);
    }

    /** @param note what the prices cover */
    public Query declaredIn(Query query, @Nullable String region, String note) {
        String used = pricedAs(region);
        Query declared = query.withResolved(Map.of("prices", new Basis(used, in(used).date(), note)));
        return region == null || region.equals(used)
                ? declared
                : declared.withWarnings(List.of(new Warning(
                        "other-region-prices",
                        "Costs are at the prices of %s, because bucketscope.prices has none for %s."
                                .formatted(used, region))));
    }

    private String pricedAs(@Nullable String region) {
        return region != null && regions.containsKey(region) ? region : fallbackRegion;
    }
}
