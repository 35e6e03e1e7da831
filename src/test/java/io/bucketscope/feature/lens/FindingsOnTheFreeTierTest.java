package io.bucketscope.feature.lens;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.AwsStandIn;
import io.bucketscope.standin.FakeLens;
import io.bucketscope.support.Reply;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FindingsOnTheFreeTierTest extends AwsScenario {

    /** What such a metric reads as is not documented, and may well be 0. */
    @Test
    void metricsThatAreOffAreNotRead() {
        aws.lens().add("free", AwsStandIn.REGION, FakeLens.FREE + FakeLens.EXPORT);
        aws.glue()
                .namespaces
                .put(
                        "lens_free_exp",
                        Stream.of(LensTableKind.values())
                                .map(LensTableKind::label)
                                .toList());
        script.rows = List.of();
        script.lastReport = LocalDate.now(clock).toString();

        Reply findings = owner.waiting().get("/v1/lens/free/findings");

        assertThat(findings.warnings()).containsExactly("findings-skipped", "findings-skipped");
        assertThat(findings.text("/sql"))
                .contains("default_storage_metrics")
                .doesNotContain("lifecycle_rule_count", "all_request_count");
    }
}
