package io.bucketscope.backend.demo;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** A versioned data lake. Its nightly job rewrites recent partitions, and nothing ever removes the old versions. */
final class LakeStory extends Story {

    private static final Actor NIGHTLY_JOB = new Actor("111122223333", "198.51.100.80");
    private static final Actor PARTNER = new Actor("777788889999", "2001:db8::17");
    private static final List<String> TABLES = List.of("orders", "customers", "page_views", "payments");

    private static final String FORGOTTEN = "migration";
    private static final int FORGOTTEN_PARTS = 200;
    private static final int DAYS = 900;
    private static final int PARTS = 10;
    private static final int REWRITTEN_DAYS = 2;

    LakeStory(Instant now) {
        super("example-data-lake", Versioning.ENABLED, now);
    }

    @Override
    Map<String, Long> properties() {
        return Map.of(
                "versioning_enabled_bucket_count",
                1L,
                "sse_kms_enabled_bucket_count",
                1L,
                "transition_lifecycle_rule_count",
                1L);
    }

    @Override
    List<String> unreadPrefixes() {
        return List.of(FORGOTTEN);
    }

    @Override
    void schedule() {
        for (int part = 0; part < FORGOTTEN_PARTS; part++) {
            String key = FORGOTTEN + "/old-warehouse/dump-" + part + ".tar";
            Content dump = plain(sizeAround(2048 * MIB), "SSE-KMS");
            put(daysAgo(DAYS), NIGHTLY_JOB, key, dump);
        }
        for (int age = DAYS; age >= 0; age--) {
            Instant night = daysAgo(age).truncatedTo(ChronoUnit.DAYS).plus(Duration.ofHours(2));
            for (String table : TABLES) {
                for (int part = 0; part < PARTS; part++) {
                    String key = "warehouse/" + table + "/dt=" + dayOf(night) + "/part-" + part + ".parquet";
                    write(key, table, night, age < 2 * JOURNAL_DAYS ? REWRITTEN_DAYS : 0);
                }
            }
            String delivery = "incoming/partner/" + dayOf(night) + ".csv";
            Content content =
                    plain(sizeAround(90 * MIB), age > 2 * 365 ? null : "SSE-S3").withTags(Map.of("env", "staging"));
            put(within(night, Duration.ofHours(12)), PARTNER, delivery, content);
            transition(night.plus(Duration.ofDays(180)), delivery, "DEEP_ARCHIVE");
        }
    }

    private void write(String key, String table, Instant night, int rewrites) {
        Map<String, String> tags =
                Map.of("env", "prod", "pii", String.valueOf(table.equals("customers") || table.equals("payments")));
        for (int run = 0; run <= rewrites; run++) {
            Content content = new Content(
                    sizeAround(64 * MIB),
                    eTag(),
                    "INTELLIGENT_TIERING",
                    "SSE-KMS",
                    tags,
                    Map.of("job", "nightly-load"));
            put(within(night.plus(Duration.ofDays(run)), Duration.ofMinutes(50)), NIGHTLY_JOB, key, content);
        }
    }
}
