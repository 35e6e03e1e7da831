package io.bucketscope.feature.lens;

import static io.bucketscope.feature.lens.LensColumns.BUCKET_NAME;
import static org.jooq.impl.DSL.select;

import io.bucketscope.base.sql.Sql;
import java.util.List;
import org.jooq.Field;
import org.jooq.SelectSelectStep;

/**
 * What a finding shows, as expressions over a group of rows with one bucket.
 *
 * @param saving what the next step saves if it takes in all the bytes, or NULL where that cannot be said
 */
record Evidence(
        Field<String> finding,
        Field<?> prefix,
        Field<? extends Number> bytes,
        Cost cost,
        Field<?> saving,
        Field<?> otherRegionPrices,
        Field<?> observedDays) {

    static final Field<String> FINDING = Sql.column("finding", String.class);
    static final Field<String> BUCKET = Sql.column("bucket", String.class);
    static final Field<String> PREFIX = Sql.column("prefix", String.class);
    static final Field<Long> BYTES = Sql.column("bytes", Long.class);
    static final Field<Double> SAVING = Sql.column("monthlySavingUsd", Double.class);
    static final Field<Boolean> OTHER_REGION_PRICES = Sql.column("otherRegionPrices", Boolean.class);
    static final Field<Long> OBSERVED_DAYS = Sql.column("observedDays", Long.class);

    static final List<Field<?>> COLUMNS = List.of(
            FINDING,
            BUCKET,
            PREFIX,
            BYTES,
            Cost.ESTIMATE,
            SAVING,
            OTHER_REGION_PRICES,
            OBSERVED_DAYS,
            Cost.LEAST,
            Cost.MOST);

    /** Selects the {@link #COLUMNS}, in their order. */
    SelectSelectStep<org.jooq.Record> selected() {
        return select(List.of(
                        finding.as(FINDING),
                        BUCKET_NAME.as(BUCKET),
                        prefix.as(PREFIX),
                        bytes.as(BYTES),
                        cost.shown(),
                        saving.as(SAVING),
                        otherRegionPrices.as(OTHER_REGION_PRICES),
                        observedDays.as(OBSERVED_DAYS)))
                .select(cost.range());
    }
}
