package io.bucketscope.feature.lens;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NextStepsOfFindingsTest {

    private final Client client = RunningService.demo().owner().waiting();
    private final Reply findings = client.get("/v1/lens/example-dashboard/findings");

    @Test
    void eachRequestThatANextStepNamesFindsSomething() {
        assertThat(findings.column("nextStep").stream().filter(step -> step.contains("GET ")))
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy(step -> assertThat(client.get(step.replaceFirst(".*GET (\\S+).*", "$1"))
                                .rows())
                        .isNotEmpty());
    }

    @Test
    void theAdviceToEncryptHoldsForArchivedAndVersionedObjects() {
        JsonNode unencrypted = findings.rows().stream()
                .filter(row -> row.get("finding").asString().equals("UNENCRYPTED"))
                .findFirst()
                .orElseThrow();

        assertThat(unencrypted.get("nextStep").asString())
                .contains("versions=all", "Restore", "storage class", "versioned bucket");
    }
}
