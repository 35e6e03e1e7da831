package io.bucketscope.backend.aws.athena;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManagedResultsTest extends AwsScenario {

    @Override
    protected RunningService startService() {
        return standIn.startService(FakeWorkgroup.MANAGED);
    }

    @ParameterizedTest
    @CsvSource({"0, 10", "999, 999", "1000, 999", "1999, 1000", "2500, 333", "2500, 10000"})
    void everyRowComesOnceWhereverPagesEnd(int rows, String pageSize) {
        List<String> keys = objects(rows, "k");

        assertThat(owner.allRows(path("inventory/objects"), "limit", "all", "pageSize", pageSize))
                .map(row -> row.get("key").asString())
                .isEqualTo(keys);
        assertThat(aws.calls("GetObject")).isZero();
    }

    @Test
    void anExpiredResultIsGone() throws IOException {
        String execution = owner.get(summary()).execution();
        aws.athena().expireResults();

        owner.get(execution + "/results", "format", "ndjson").isProblem(410, "result-gone");
    }
}
