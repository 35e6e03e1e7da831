package io.bucketscope.http.audit;

import io.bucketscope.core.engine.Engines;
import io.bucketscope.core.engine.Job;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Counts at the engines, so that the service's own look-ups are in the bill too. */
@Component
final class QueryMeters {

    private final Set<Job> inFlight = ConcurrentHashMap.newKeySet();
    private final Counter bytes;
    private final Counter cost;

    QueryMeters(MeterRegistry meters) {
        bytes = Counter.builder("bucketscope.scanned")
                .baseUnit("bytes")
                .description("What Athena scanned")
                .register(meters);
        cost = Counter.builder("bucketscope.cost")
                .baseUnit("usd")
                .description("What Athena's scans cost, as estimated")
                .register(meters);
        Gauge.builder(
                        "bucketscope.queries.running",
                        () -> inFlight.stream().filter(Job::isRunning).count())
                .description("Queries that an engine is running")
                .register(meters);
        Gauge.builder(
                        "bucketscope.queries.queued",
                        () -> inFlight.stream().filter(job -> !job.isRunning()).count())
                .description("Queries that wait for their turn, here or in Athena")
                .register(meters);
    }

    @EventListener
    void follow(Engines.Submitted submitted) {
        Job job = submitted.job();
        inFlight.add(job);
        job.bill().thenAccept(bill -> {
            bytes.increment((double) bill.bytesScanned());
            cost.increment(bill.estimatedCostUsd().doubleValue());
            inFlight.remove(job);
        });
    }
}
