package io.bucketscope.backend.embedded.files;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.core.catalog.JournalSpan;
import io.bucketscope.core.catalog.TableKind;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one table's rows show of one bucket.
 *
 * @param missingColumns those that any file with this bucket's rows lacks
 * @param regions of its KMS keys, which S3 requires to be in the bucket's own Region
 */
record BucketRows(
        boolean versioned,
        JournalSpan span,
        @Nullable Instant newestRow,
        Set<String> missingColumns,
        Set<String> regions) {

    private static final Pattern KEY_REGION = Pattern.compile("arn:[\\w-]+:kms:([a-z0-9-]+):");

    private static final String OF_OBJECTS =
            "bool_or(version_id is not null or is_delete_marker), min(kms_key_arn) || ' ' || max(kms_key_arn)";

    static Map<String, BucketRows> byBucket(ParquetTable parquet, TableKind kind) {
        String measures = switch (kind) {
            case JOURNAL -> OF_OBJECTS + """
                    , max(greatest(record_timestamp, last_modified_date)), min(record_timestamp), max(record_timestamp),
                    bool_or(contains(record_type, 'ANNOTATION'))""";
            case INVENTORY -> OF_OBJECTS + ", max(last_modified_date), null, null, false";
            case ANNOTATION -> "false, null, max(last_modified_date), null, null, false";
        };
        Map<String, BucketRows> byBucket = new HashMap<>();
        for (ParquetTable.Part part : parquet.parts()) {
            parquet.query("select %s, bucket from (%s) where bucket is not null group by bucket"
                            .formatted(measures, part.sql()))
                    .forEach(row -> byBucket.merge(requireNonNull(row.get(6)), of(row, part), BucketRows::merge));
        }
        return byBucket;
    }

    boolean hasVersionColumns() {
        return !missingColumns.contains("version_id") && !missingColumns.contains("is_delete_marker");
    }

    private static BucketRows of(List<@Nullable String> row, ParquetTable.Part part) {
        Set<String> missing = new HashSet<>(part.missingColumns());
        // Files from before annotations existed hold no annotation event, so nothing is missing from them.
        if (!Boolean.parseBoolean(row.get(5))) {
            missing.remove("annotation");
        }
        return new BucketRows(
                Boolean.parseBoolean(row.get(0)),
                new JournalSpan(DuckDb.timestamp(row.get(3)), DuckDb.timestamp(row.get(4))),
                DuckDb.timestamp(row.get(2)),
                missing,
                KEY_REGION
                        .matcher(Objects.requireNonNullElse(row.get(1), ""))
                        .results()
                        .map(key -> key.group(1))
                        .collect(toSet()));
    }

    private BucketRows merge(BucketRows other) {
        return new BucketRows(
                versioned || other.versioned,
                new JournalSpan(
                        max(span.start(), other.span.start(), Comparator.reverseOrder()),
                        max(span.end(), other.span.end(), naturalOrder())),
                max(newestRow, other.newestRow, naturalOrder()),
                union(missingColumns, other.missingColumns),
                union(regions, other.regions));
    }

    private static @Nullable Instant max(@Nullable Instant one, @Nullable Instant other, Comparator<Instant> order) {
        return one == null || (other != null && order.compare(other, one) > 0) ? other : one;
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(toSet());
    }
}
