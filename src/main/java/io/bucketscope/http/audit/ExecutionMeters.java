package io.bucketscope.http.audit;

import io.bucketscope.core.execution.Asked;
import io.bucketscope.core.execution.Execution;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.LongStream;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
record ExecutionMeters(MeterRegistry meters, Clock clock) {

    private static final Duration[] BOUNDS =
            LongStream.of(1, 5, 20, 60, 300).mapToObj(Duration::ofSeconds).toArray(Duration[]::new);

    @EventListener
    void count(Asked.Joined joined) {
        Execution execution = joined.execution();
        Counter.builder("bucketscope.questions")
                .description("Questions that were asked, and whether an earlier execution served them")
                .tags("question", execution.question(), "reused", String.valueOf(joined.reused()))
                .register(meters)
                .increment();
        if (!joined.reused()) {
            execution.whenEnded(() -> Timer.builder("bucketscope.executions")
                    .description("Executions that this replica started, from asking to ending")
                    .tags(
                            "question",
                            execution.question(),
                            "engine",
                            execution.engine().label(),
                            "outcome",
                            execution.outcome())
                    .serviceLevelObjectives(BOUNDS)
                    .register(meters)
                    .record(Duration.between(execution.submittedAt(), clock.instant())));
        }
    }
}
