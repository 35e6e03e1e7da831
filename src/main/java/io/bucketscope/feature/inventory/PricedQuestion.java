package io.bucketscope.feature.inventory;

import static io.bucketscope.core.catalog.MetadataColumns.SIZE;
import static io.bucketscope.core.catalog.MetadataColumns.STORAGE_CLASS;
import static org.jooq.impl.DSL.when;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.MetadataColumns;
import io.bucketscope.core.question.Definition;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.versions.VersionSources;
import io.bucketscope.feature.price.PriceList;
import io.bucketscope.feature.price.Prices;
import io.bucketscope.feature.price.Usd;
import org.jooq.Field;

/** An inventory question whose answer holds money, at the prices of the bucket's Region. */
abstract class PricedQuestion extends InventoryQuestion {

    /** A version's cost for a month. */
    static final Field<Double> COST = Sql.column("cost", Double.class);

    static final String MONTHLY_COST = "monthlyCostUsd";

    static final String COST_OF_VERSIONS =
            "What the versions that `versions` names cost to store for a month. Null if a class has no price.";

    private final Prices prices;

    PricedQuestion(Definition definition, VersionSources sources, Prices prices) {
        super(definition, sources);
        this.prices = prices;
    }

    final PriceList prices(Selection selection) {
        return prices.in(selection.bucket().bucket().region());
    }

    /** {@link #COST}, to be carried from the scan, so that the class's name travels no further. */
    final Field<Double> cost(Selection selection) {
        return when(MetadataColumns.IS_MARKER, Usd.NOTHING)
                .otherwise(prices(selection).monthly(STORAGE_CLASS, SIZE))
                .as(COST);
    }

    static Field<Double> monthlyCost() {
        return Usd.shown(Usd.total(COST)).as(MONTHLY_COST);
    }

    @Override
    Query explained(Query query, BucketTables tables, Arguments arguments) {
        return prices.declaredIn(query, tables.bucket().region());
    }
}
