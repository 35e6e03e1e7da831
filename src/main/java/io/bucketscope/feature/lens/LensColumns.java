package io.bucketscope.feature.lens;

import io.bucketscope.base.sql.Sql;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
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

    /** The day of a row in an answer. */
    static final Field<LocalDate> DATE = Sql.column("date", LocalDate.class);

    private LensColumns() {}

    /** A subquery's columns, as the outer query refers to them. */
    static List<Field<Object>> byName(List<Field<?>> selected) {
        return selected.stream()
                .map(field -> Sql.column(field.getName(), Object.class))
                .toList();
    }

    static Field<Long> metric(String name) {
        return Sql.column(name, Long.class);
    }
}
