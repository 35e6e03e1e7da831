package io.bucketscope.backend.aws.athena;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.support.RunningService;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each Region of this service has another kind of workgroup. */
class WorkgroupTest extends AwsScenario {

    @Override
    protected RunningService startService() {
        return standIn.startService(
                FakeWorkgroup.ENCRYPTED,
                Stream.of(
                                "us-east-2=not_enforced",
                                "us-west-1=sse_s3",
                                "us-west-2=managed_with_aws_key",
                                "eu-west-1=no_location",
                                "eu-west-2=requester_pays",
                                "eu-west-3=absent",
                                "eu-north-1=",
                                "eu-central-1=managed")
                        .map(entry -> "bucketscope.athena.workgroups." + entry)
                        .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            us-east-2  | workgroup-not-encrypted  | aws athena update-work-group --region us-east-2 --work-group not_enforced
            us-west-1  | workgroup-not-encrypted  | EncryptionOption=SSE_KMS
            us-west-2  | workgroup-not-encrypted  | ManagedQueryResultsConfigurationUpdates
            eu-west-1  | workgroup-unusable       | OutputLocation
            eu-west-2  | workgroup-unusable       | RequesterPaysEnabled=false
            eu-west-3  | workgroup-unusable       | aws athena create-work-group --region eu-west-3
            eu-north-1 | workgroup-not-configured | bucketscope.athena.workgroup
            """)
    void anUnfitWorkgroupRunsNothing(String region, String code, String fix) {
        bucket.region = region;

        assertThat(owner.get(summary()).isProblem(503, code).text("/fix")).contains(fix);
        assertThat(aws.calls("StartQueryExecution")).isZero();
    }

    @Test
    void aBucketIsQueriedInItsOwnRegionWhoseWorkgroupIsReadOnce() {
        bucket.region = "eu-central-1";

        owner.get(summary()).ok();
        owner.fresh().get(summary()).ok();

        assertThat(aws.athena().queries()).map(query -> query.region).containsOnly("eu-central-1");
        assertThat(aws.calls("GetWorkGroup")).isEqualTo(1);
    }

    @Test
    void theOperatorMayAcceptResultsWithoutKms() {
        try (RunningService lenient =
                standIn.startService(FakeWorkgroup.SSE_S3, "bucketscope.athena.require-kms-encryption=false")) {
            assertThat(lenient.owner().get(summary()).rows()).hasSize(1);
        }
    }
}
