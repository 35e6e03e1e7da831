package io.bucketscope.feature.lens;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Costs that depend on more than a row's class and bytes. Sizes are in GiB. */
interface CostAnswers {

    String ID = "costs";
    String NAMESPACE = "lens_costs_exp";

    RunningService service();

    /** In "split", only the totals are broken down by tier, and the other metrics stand in a row without one. */
    static void write(Path directory) {
        LensAnswers.write(directory.resolve(NAMESPACE), LensTableKind.DEFAULT_STORAGE_METRICS, """
                select 'costs' configuration_id, timestamptz '2026-12-06 00:00:00+00' report_time, 'BUCKET' record_type, 'us-east-1' aws_region, bucket_name,
                       if(bucket_name = 'small', 'STANDARD_IA', 'INTELLIGENT_TIERING') storage_class, int_access_tier,
                       objects object_count, total * 2 ** 30 storage_bytes, old * 2 ** 30 non_current_version_storage_bytes,
                       0 * encrypted encrypted_object_count, encrypted * 2 ** 30 encrypted_storage_bytes,
                       0 * encrypted delete_marker_object_count, 0 * encrypted delete_marker_storage_bytes
                from (values ('frequent', 'FREQUENT', 0, 1000, 0, null), ('infrequent', 'INFREQUENT_ACCESS', 0, 1000, 500, null),
                             ('instant', 'Archive Instant Access', 0, 1000, 0, null), ('archive', 'ARCHIVE', 131072, 1000, 0, null),
                             ('deep', 'DEEP_ARCHIVE_ACCESS', 0, 1000, 0, null), ('new', 'LUKEWARM', 0, 1000, 0, null), ('untiered', null, 0, 1000, 0, null),
                             ('split', 'FREQUENT', 1, 100, null, null), ('split', 'ARCHIVE_INSTANT_ACCESS', 1, 900, null, null), ('split', null, null, null, 500, 900),
                             ('small', null, 819200, 1000, 0, null)) rows(bucket_name, int_access_tier, objects, total, old, encrypted)""");
    }

    @Test
    default void intelligentTieringIsPricedByTierAndATierThatIsUnknownHasNoCost() {
        assertThat(costs("storage").cells("group", "monthlyCostUsd"))
                .contains(
                        "frequent 23.0",
                        "infrequent 12.5",
                        "instant 4.0",
                        "archive 3.6374",
                        "deep 0.99",
                        "new null",
                        "split 5.9");
    }

    @Test
    default void aCostThatTheReportLeavesOpenHasItsRange() {
        assertThat(costs("storage").cells("group", "monthlyCostUsd", "monthlyCostMinUsd", "monthlyCostMaxUsd"))
                .contains("untiered 23.0 0.99 23.0", "small 12.5 12.5 13.75", "split 5.9 5.9 5.9");
    }

    @Test
    default void findingsArePricedByTierOrElseAsTheirShareOfTheClass() {
        assertThat(costs("findings")
                        .cells(
                                "finding",
                                "bucket",
                                "bytes",
                                "monthlyCostUsd",
                                "monthlyCostMinUsd",
                                "monthlyCostMaxUsd"))
                .containsExactly(
                        "NONCURRENT_VERSIONS infrequent " + (500L << 30) + " 6.25 6.25 6.25",
                        "NONCURRENT_VERSIONS split " + (500L << 30) + " 2.95 0.495 11.5",
                        "UNENCRYPTED split " + (100L << 30) + " 0.59 0.099 2.3");
    }

    private Reply costs(String question) {
        return service().owner().waiting().get("/v1/lens/" + ID + "/" + question);
    }
}
