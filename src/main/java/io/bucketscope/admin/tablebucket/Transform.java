package io.bucketscope.admin.tablebucket;

import io.bucketscope.admin.tablebucket.IcebergType.Kind;
import io.bucketscope.base.parameter.Format;
import java.util.Set;

/** How a column's value becomes a partition. */
public enum Transform {
    IDENTITY,
    BUCKET,
    TRUNCATE,
    YEAR,
    MONTH,
    DAY,
    HOUR;

    /** Whether Iceberg's specification allows it on a column of this type. */
    boolean fits(Kind type) {
        return switch (this) {
            case IDENTITY -> true;
            case BUCKET -> !Set.of(Kind.BOOLEAN, Kind.FLOAT, Kind.DOUBLE).contains(type);
            case TRUNCATE ->
                Set.of(Kind.INT, Kind.LONG, Kind.DECIMAL, Kind.STRING, Kind.BINARY)
                        .contains(type);
            case YEAR, MONTH, DAY -> type == Kind.DATE || HOUR.fits(type);
            case HOUR -> type == Kind.TIMESTAMP || type == Kind.TIMESTAMPTZ;
        };
    }

    public String label() {
        return Format.label(this);
    }
}
