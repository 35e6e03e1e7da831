package io.bucketscope.lens;

import static org.jooq.impl.DSL.sum;

import io.bucketscope.catalog.LensFeature;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.sql.Sql;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jooq.Field;
import org.jooq.impl.DSL;

final class LensColumns {

    static final Field<String> CONFIGURATION_ID = Sql.column("configuration_id", String.class);
    static final Field<Instant> REPORT_TIME = Sql.column("report_time", Instant.class);
    static final Field<String> BUCKET_NAME = Sql.column("bucket_name", String.class);
    static final Field<String> RECORD_VALUE = Sql.column("record_value", String.class);
    static final Field<String> AWS_REGION = Sql.column("aws_region", String.class);
    static final Field<String> AWS_ACCOUNT_ID = Sql.column("aws_account_id", String.class);

    static final Field<LocalDate> DAY = DSL.field("cast({0} as date)", LocalDate.class, REPORT_TIME);

    private LensColumns() {}

    static Field<Long> metric(String name) {
        return Sql.column(name, Long.class);
    }

    /** NULL, not 0, where the metric was not collected. */
    static Field<BigDecimal> total(String metric) {
        return sum(metric(metric));
    }

    /** What a metric that is switched off reads as is not documented, so it is not read at all. */
    static Field<?> onlyWith(LensTables lens, LensFeature feature, Field<?> value) {
        return lens.has(feature) ? value : DSL.castNull(Long.class);
    }
}
