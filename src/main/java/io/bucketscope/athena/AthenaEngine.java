package io.bucketscope.athena;

import static java.util.Objects.requireNonNull;

import io.bucketscope.aws.AwsClients;
import io.bucketscope.engine.Engine;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.Job;
import io.bucketscope.engine.Submission;
import io.bucketscope.engine.Threads;
import io.bucketscope.security.SigningKey;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.time.Clock;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.stereotype.Component;

@Component
@OnSource(Source.AWS)
public final class AthenaEngine implements Engine, AutoCloseable {

    private final AwsClients clients;
    private final AthenaSettings settings;
    private final SigningKey key;
    private final Clock clock;
    private final ScheduledExecutorService timer = Threads.timer("athena");
    private final Map<String, AthenaRegion> regions = new ConcurrentHashMap<>();

    AthenaEngine(AwsClients clients, AthenaSettings settings, SigningKey key, Clock clock) {
        this.clients = clients;
        this.settings = settings;
        this.key = key;
        this.clock = clock;
    }

    @Override
    public EngineKind kind() {
        return EngineKind.ATHENA;
    }

    @Override
    public Job submit(Submission submission) {
        AthenaRegion region = region(requireNonNull(submission.database().region()));
        AthenaJob job = new AthenaJob(submission, Attempt.first(submission, key), region, settings, clock);
        region.run(job, submission);
        return job;
    }

    @Override
    public Job follow(Submission submission, String reference) {
        AthenaJob job = new AthenaJob(
                submission,
                Attempt.first(submission, key),
                region(requireNonNull(submission.database().region())),
                settings,
                clock);
        job.follow(reference);
        return job;
    }

    /** As it is now, whether or not it is fit to use. */
    public CompletableFuture<Workgroup> workgroup(String region) {
        return region(region).workgroup();
    }

    /** Stops polling. The queries are left running, for another replica to take up. */
    @Override
    public void close() {
        timer.shutdownNow();
    }

    private AthenaRegion region(String name) {
        return regions.computeIfAbsent(name, region -> new AthenaRegion(region, clients, settings, timer, clock));
    }
}
