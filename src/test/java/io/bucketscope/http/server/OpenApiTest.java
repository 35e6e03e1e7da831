package io.bucketscope.http.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ApiOperation;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OpenApiTest {

    private static final Path DOCUMENT = Path.of("openapi.yaml");

    private final Client owner = RunningService.demo().owner();

    @Test
    void theCommittedDocumentIsCurrent() throws IOException {
        String served = owner.get("/v3/api-docs.yaml").ok().body();
        if (Boolean.getBoolean("openapi.update")) {
            Files.writeString(DOCUMENT, served);
        }

        assertThat(Files.readString(DOCUMENT).equals(served))
                .as("openapi.yaml is stale. Run: ./mvnw test -Dtest=OpenApiTest -Dopenapi.update")
                .isTrue();
    }

    @Test
    void everyOperationHasASummaryAndAnExampleWhoseReplyIsAsDocumented() {
        for (ApiOperation operation : ApiOperation.allOf(owner)) {
            assertThat(operation.specification().path("summary").asString(""))
                    .as(operation.toString())
                    .isNotBlank();
            Reply reply = operation.describes(operation.sendAs(owner));
            if (operation.template().startsWith("/v1/table-bucket-stacks/")) {
                // The demo has no CloudFormation, and says so only once it has accepted the example.
                reply.isProblem(409, "not-on-this-source");
            } else {
                assertThat(reply.status())
                        .as("%s gave %s", operation, reply.body())
                        .isIn(200, 204);
            }
        }
    }
}
