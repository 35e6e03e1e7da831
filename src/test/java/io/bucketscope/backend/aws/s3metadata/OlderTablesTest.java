package io.bucketscope.backend.aws.s3metadata;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tables that AWS made before annotations existed. */
class OlderTablesTest extends AwsScenario {

    @Test
    void anInventoryWithoutTheJoinKeyCannotTellWhichAnnotationsAreCurrent() {
        aws.glue().absentColumns = Set.of("object_join_key");

        owner.get(path("annotations"))
                .isProblem(
                        409,
                        "column-missing",
                        "object_join_key",
                        "inventory table",
                        "versions=all",
                        "\"inventory\": true");
        assertThat(aws.athena().queries()).isEmpty();

        assertThat(owner.get(summary()).warnings()).isEmpty();
        script.rows = List.of();
        assertThat(owner.get(path("annotations"), "versions", "all").warnings()).isEmpty();
    }
}
