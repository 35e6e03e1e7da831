package io.bucketscope.s3metadata;

import static io.bucketscope.catalog.MetadataColumns.KEY;
import static io.bucketscope.catalog.MetadataColumns.RECORD_TIMESTAMP;
import static org.jooq.impl.DSL.select;

import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.engine.Lookups;
import io.bucketscope.question.Planning;
import io.bucketscope.sql.Sql;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Reads a journal's watermark and first record apart from the questions, so that both are literals in their SQL. */
final class JournalLookups {

    private static final String WATERMARK = "aws.s3metadata.oldest-uncoalesced-record-timestamp";

    private final Lookups lookups;

    JournalLookups(Lookups lookups) {
        this.lookups = lookups;
    }

    CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf, Planning planning) {
        Table<?> properties =
                tables.requireDatabase().table(tables.table(TableKind.JOURNAL).name() + "$properties");
        Select<?> select =
                select(Sql.column("value", String.class)).from(properties).where(KEY.eq(WATERMARK));
        return lookups.row(tables.requireDatabase(), select, asOf, planning)
                .thenApply(found -> found.flatMap(row -> row.get(0))
                        .map(millis ->
                                Instant.ofEpochMilli(Long.parseLong(millis)).truncatedTo(ChronoUnit.HOURS)));
    }

    CompletableFuture<JournalSpan> span(BucketTables tables, Instant asOf, Planning planning) {
        // Expired records go in batches, perhaps since the look-up.
        Integer days = tables.journalRetentionDays();
        Instant kept = days == null ? Instant.MIN : asOf.minus(Duration.ofDays(days));
        Select<?> select = select(DSL.min(RECORD_TIMESTAMP).as("first_record")).from(tables.from(TableKind.JOURNAL));
        return lookups.row(tables.requireDatabase(), select, asOf, planning).thenApply(found -> {
            Optional<Instant> first =
                    found.isEmpty() ? Optional.of(kept) : found.get().get(0).map(Sql::readTimestamp);
            return new JournalSpan(
                    first.map(start -> start.isBefore(kept) ? kept : start).orElse(null), null);
        });
    }
}
