package io.bucketscope.catalog;

import io.bucketscope.problem.ProblemType;
import java.util.Collection;
import java.util.List;
import org.jooq.Field;

/** An absent column reads as NULL, which a filter, a grouping or a sum would take for a fact. */
public final class RequiredColumns {

    private RequiredColumns() {}

    /** Refuses unless the table has every column that the answer is worked out from. */
    public static void require(BucketTables tables, TableKind kind, Collection<? extends Field<?>> columns) {
        List<String> absent = columns.stream()
                .map(Field::getName)
                .filter(column -> !tables.table(kind).has(column))
                .distinct()
                .toList();
        if (!absent.isEmpty()) {
            throw ProblemType.COLUMN_MISSING
                    .because("The answer depends on %s, which some or all of the %s table of bucket '%s' lacks."
                            .formatted(
                                    String.join(" and ", absent),
                                    kind.label(),
                                    tables.bucket().name()))
                    .withFix("Copy the %s table again with all its columns.".formatted(kind.label()));
        }
    }
}
