package io.bucketscope.base.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class ProblemTest {
    @Test
    void anUnforeseenFailureIsLoggedWithoutItsMessages(CapturedOutput log) {
        IOException cause = new IOException("payroll/\n2026.csv");
        IllegalStateException failure = new IllegalStateException("secret row", cause);
        cause.initCause(failure);

        assertThat(Problem.of(failure).type()).isEqualTo(ProblemType.INTERNAL_ERROR);

        assertThat(log.getAll())
                .contains("java.lang.IllegalStateException", "java.io.IOException", "ProblemTest.anUnforeseenFailure")
                .doesNotContain("payroll", "secret");
    }
}
