package io.bucketscope.s3metadata;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.engine.Lookups;
import io.bucketscope.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Reads a journal's watermark and first record apart from the questions, once an hour. Replicas share those queries, so
 * they come to the same values and build the same SQL.
 */
final class JournalLookups {

    private static final String WATERMARK = "aws.s3metadata.oldest-uncoalesced-record-timestamp";

    private final Lookups lookups;

    JournalLookups(Lookups lookups) {
        this.lookups = lookups;
    }

    CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf) {
        Table<?> properties =
                tables.requireDatabase().table(tables.table(TableKind.JOURNAL).name() + "$properties");
        return hourly(
                        tables,
                        select(Sql.column("value", String.class))
                                .from(properties)
                                .where(KEY.eq(WATERMARK)),
                        asOf)
                .thenApply(millis -> millis.map(Long::parseLong)
                        .map(Instant::ofEpochMilli)
                        .map(time -> time.truncatedTo(ChronoUnit.HOURS)));
    }

    CompletableFuture<JournalSpan> span(BucketTables tables, Instant asOf) {
        return hourly(
                        tables,
                        select(DSL.min(RECORD_TIMESTAMP).as("first_record")).from(tables.from(TableKind.JOURNAL)),
                        asOf)
                .thenApply(first -> {
                    // Expired records go in batches, perhaps since the look-up.
                    Integer days = tables.journalRetentionDays();
                    Instant kept = days == null ? Instant.MIN : asOf.minus(Duration.ofDays(days));
                    return new JournalSpan(
                            first.map(Sql::readTimestamp)
                                    .map(start -> start.isBefore(kept) ? kept : start)
                                    .orElse(null),
                            null);
                });
    }

    private CompletableFuture<Optional<String>> hourly(BucketTables tables, Select<?> select, Instant asOf) {
        return lookups.value(tables.requireDatabase(), select, asOf.truncatedTo(ChronoUnit.HOURS));
    }
}
