package io.bucketscope.feature.price;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTierPricesTest {

    private static final String FRANKFURT = "bucketscope.prices.regions.eu-central-1.";

    @Test
    void aRegionsOwnPricesApplyAndATierThatTheyLackHasNoCost(@TempDir Path directory) {
        ParquetFiles.write(directory.resolve("lens_org_exp/default_storage_metrics/part.parquet"), """
                select 'org' configuration_id, timestamptz '2026-12-01 00:00:00+00' report_time, 'BUCKET' record_type, 'eu-central-1' aws_region,
                       lower(tier) bucket_name, 'INTELLIGENT_TIERING' storage_class, tier int_access_tier, 1::bigint object_count, (1::bigint << 30) storage_bytes
                from (values ('FREQUENT'), ('ARCHIVE_INSTANT'), ('INFREQUENT')) tiers(tier)""");

        try (RunningService service = RunningService.onFiles(
                Clock.systemUTC(),
                directory,
                FRANKFURT + "date=2026-11-01",
                FRANKFURT + "storage.STANDARD=0.5",
                FRANKFURT + "storage.INTELLIGENT_TIERING=0.4",
                FRANKFURT + "access-tiers.ARCHIVE_INSTANT=0.1")) {
            assertThat(service.owner().waiting().get("/v1/lens/org/storage").cells("group", "monthlyCostUsd"))
                    .containsExactly("archive_instant 0.1", "frequent 0.4", "infrequent null");
        }
    }
}
