package io.bucketscope.feature.lens;

import static io.bucketscope.core.catalog.MetadataColumns.STORAGE_CLASS;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.catalog.MetadataColumns;
import java.util.List;
import org.jooq.Field;
import org.jooq.OrderField;

enum Grouping {
    BUCKET,
    STORAGE_CLASS,
    REGION,
    ACCOUNT,
    PREFIX;

    static final Field<String> GROUP = Sql.column("group", String.class);
    static final Field<String> BUCKET_OF_PREFIX = Sql.column("bucket", String.class);

    /** What a row is grouped by. A prefix means nothing without its bucket. */
    List<Field<String>> columns() {
        return switch (this) {
            case BUCKET -> List.of(LensColumns.BUCKET_NAME);
            case STORAGE_CLASS -> List.of(MetadataColumns.STORAGE_CLASS);
            case REGION -> List.of(LensColumns.AWS_REGION);
            case ACCOUNT -> List.of(LensColumns.AWS_ACCOUNT_ID);
            case PREFIX -> List.of(LensColumns.RECORD_VALUE, LensColumns.BUCKET_NAME);
        };
    }

    List<Field<String>> selected() {
        Field<String> group = columns().get(0).as(GROUP);
        return this == PREFIX ? List.of(group, LensColumns.BUCKET_NAME.as(BUCKET_OF_PREFIX)) : List.of(group);
    }

    List<OrderField<?>> thenByGroup(OrderField<?> first) {
        return this == PREFIX ? List.of(first, GROUP, BUCKET_OF_PREFIX) : List.of(first, GROUP);
    }
}
