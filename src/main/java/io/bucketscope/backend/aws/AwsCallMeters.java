package io.bucketscope.backend.aws;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import org.springframework.stereotype.Component;
import software.amazon.awssdk.core.metrics.CoreMetric;
import software.amazon.awssdk.metrics.MetricCollection;
import software.amazon.awssdk.metrics.MetricPublisher;
import software.amazon.awssdk.metrics.SdkMetric;

@Component
record AwsCallMeters(MeterRegistry meters) implements MetricPublisher {

    @Override
    public void publish(MetricCollection call) {
        Tags tags = Tags.of(
                "service", value(call, CoreMetric.SERVICE_ID, "unknown"),
                "operation", value(call, CoreMetric.OPERATION_NAME, "unknown"));
        Timer.builder("bucketscope.aws.calls")
                .description("Calls to AWS, with their retries")
                .tags(tags)
                .tag("outcome", value(call, CoreMetric.API_CALL_SUCCESSFUL, false) ? "succeeded" : "failed")
                .register(meters)
                .record(value(call, CoreMetric.API_CALL_DURATION, Duration.ZERO));
        Counter.builder("bucketscope.aws.retries")
                .description("Attempts after a call's first")
                .tags(tags)
                .register(meters)
                .increment(value(call, CoreMetric.RETRY_COUNT, 0));
    }

    @Override
    public void close() {}

    private static <T> T value(MetricCollection call, SdkMetric<T> metric, T absent) {
        return call.metricValues(metric).stream().findFirst().orElse(absent);
    }
}
