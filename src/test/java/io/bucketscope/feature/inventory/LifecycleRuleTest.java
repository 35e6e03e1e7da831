package io.bucketscope.feature.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Client;
import io.bucketscope.support.RunningService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifecycleRuleTest {

    private static final String PREVIEW = "/v1/buckets/example-media/inventory/lifecycle-preview?";

    private final Client client = RunningService.demo().owner().waiting();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            action=expire&days=9&prefix=                                      | "Filter":{},"Expiration":{"Days":9}
            action=transition&days=0&to=glacier-ir&tag=a%3D                   | "Filter":{"Tag":{"Key":"a","Value":""}},"Transitions":[{"Days":0,"StorageClass":"GLACIER_IR"}]
            action=expire&days=9&versions=noncurrent&newerNoncurrentVersions=2 | "Filter":{},"NoncurrentVersionExpiration":{"NewerNoncurrentVersions":2,"NoncurrentDays":9}
            action=transition&days=30&to=STANDARD_IA&versions=noncurrent      | "Filter":{},"NoncurrentVersionTransitions":[{"NoncurrentDays":30,"StorageClass":"STANDARD_IA"}]
            action=transition&days=0&to=STANDARD_IA                           | "Filter":{},"Transitions":[{"Days":0,"StorageClass":"STANDARD_IA"}]
            action=transition&days=29&to=ONEZONE_IA&versions=noncurrent       | "Filter":{},"NoncurrentVersionTransitions":[{"NoncurrentDays":29,"StorageClass":"ONEZONE_IA"}]
            action=expire&days=9&prefix=a/&minSize=1KiB&maxSize=2000          | "Filter":{"And":{"Prefix":"a/","ObjectSizeGreaterThan":1023,"ObjectSizeLessThan":2001}},"Expiration":{"Days":9}
            action=expire&days=9&tag=a%3D1&tag=b%3D2                          | "Filter":{"And":{"Tags":[{"Key":"a","Value":"1"},{"Key":"b","Value":"2"}]}},"Expiration":{"Days":9}
            """)
    void theRuleComesBackAsS3sJson(String parameters, String rule) {
        assertThat(client.get(PREVIEW + parameters).row().get("rule"))
                .hasToString("{\"Status\":\"Enabled\"," + rule + "}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            action=transition&days=9                      | needs to
            action=expire&days=9&to=GLACIER               | takes none
            action=transition&days=9&to=STANDARD          | is not one of
            action=expire&days=0                          | before 1 day
            action=expire&days=9&newerNoncurrentVersions=1 | versions=noncurrent
            action=expire&days=9&versions=all             | current, noncurrent
            action=expire&days=9&tag=a                    | KEY=VALUE
            action=expire&days=9&tag=a%3D1&tag=a%3D2      | twice
            action=expire&days=9&minSize=2&maxSize=1      | reversed
            """)
    void aRuleThatS3WouldRefuseIsRefused(String parameters, String cause) {
        client.get(PREVIEW + parameters).isProblem(400, "invalid-parameter", cause);
    }

    @Test
    void anAnswerSaysWhatItLeavesOutAndWhyItSavesNothing() {
        assertThat(client.get(PREVIEW + "action=expire&days=9").warnings())
                .containsExactly("not-included", "no-saving");
        assertThat(client.get(PREVIEW + "action=transition&days=9&to=INTELLIGENT_TIERING")
                        .warnings())
                .containsExactly("not-included", "unknown-tier");
    }
}
