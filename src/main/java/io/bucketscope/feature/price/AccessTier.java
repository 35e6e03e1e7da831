package io.bucketscope.feature.price;

import io.bucketscope.base.sql.Sql;
import java.util.List;
import java.util.function.Function;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The tiers of Intelligent-Tiering. */
public enum AccessTier {
    FREQUENT,
    INFREQUENT,
    ARCHIVE_INSTANT,
    ARCHIVE,
    DEEP_ARCHIVE;

    boolean isArchive() {
        return this == ARCHIVE || this == DEEP_ARCHIVE;
    }

    /** AWS writes a tier as ARCHIVE, ARCHIVE_ACCESS or Archive Access, and does not say which its Lens tables use. */
    static Field<Double> choose(Field<String> tier, Function<AccessTier, Field<Double>> amount) {
        Field<String> name = DSL.replace(DSL.replace(DSL.upper(tier), " ", "_"), "_ACCESS", "");
        return Sql.choose(name, List.of(values()), amount);
    }
}
