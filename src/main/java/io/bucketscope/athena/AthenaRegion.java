package io.bucketscope.athena;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.aws.AwsClients;
import io.bucketscope.aws.AwsProblems;
import io.bucketscope.engine.FairQueue;
import io.bucketscope.engine.Result;
import io.bucketscope.engine.Submission;
import io.bucketscope.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import software.amazon.awssdk.services.athena.model.EncryptionOption;
import software.amazon.awssdk.services.athena.model.InvalidRequestException;
import software.amazon.awssdk.services.athena.model.QueryExecution;
import software.amazon.awssdk.services.athena.model.ResultConfiguration;

/** What the queries of one Region share: its quotas, its queue and its workgroup. */
final class AthenaRegion {

    /** GetWorkGroup is throttled when it is called for every query. A workgroup that was refused is not remembered. */
    private static final Duration WORKGROUP_TRUSTED_FOR = Duration.ofMinutes(5);

    private final String region;
    private final AwsClients clients;
    private final AthenaSettings settings;
    private final AthenaApi api;
    private final FairQueue queue;
    private final AsyncCache<String, Workgroup> verified =
            Caffeine.newBuilder().expireAfterWrite(WORKGROUP_TRUSTED_FOR).buildAsync();
    private final Set<AthenaJob> jobs = ConcurrentHashMap.newKeySet();

    AthenaRegion(String region, AwsClients clients, AthenaSettings settings, ScheduledExecutorService timer) {
        this.region = region;
        this.clients = clients;
        this.settings = settings;
        this.api = new AthenaApi(clients.athena(region), settings.quotaShare(), timer);
        this.queue = new FairQueue(settings.maxActiveQueries(), settings.maxQueuedQueries(), timer);
    }

    void run(AthenaJob job, Submission submission) {
        jobs.add(job);
        job.result().whenComplete((result, failure) -> jobs.remove(job));
        if (submission.kind() != Submission.Kind.QUESTION) {
            // A resumed query has had its turn already, and free SQL has no id until it has started.
            job.start();
        } else {
            queue.enter(submission.caller(), job.result(), job::start);
        }
    }

    /** Different executions can come to the same SQL, and so to one query, which none may stop under the others. */
    boolean isFollowed(String token) {
        return jobs.stream().anyMatch(job -> job.follows(token));
    }

    AthenaApi api() {
        return api;
    }

    CompletableFuture<Workgroup> verifiedWorkgroup() {
        return verified.get(
                region,
                (key, executor) -> workgroup().thenApply(workgroup -> {
                    workgroup
                            .cannotRun()
                            .or(workgroup::cannotReadTables)
                            .or(() -> workgroup.notEncrypted().filter(problem -> settings.requireKmsEncryption()))
                            .ifPresent(problem -> {
                                throw problem;
                            });
                    return workgroup;
                }));
    }

    CompletableFuture<Workgroup> workgroup() {
        return completedFuture(region)
                .thenApply(settings::workgroupIn)
                .thenCompose(name -> api.workgroup(name).handle((described, failure) -> {
                    if (failure == null) {
                        return Workgroup.of(region, name, described);
                    }
                    throw Problem.unwrap(failure) instanceof InvalidRequestException
                            ? Workgroup.notFound(region, name)
                            : AwsProblems.explain("athena:GetWorkGroup", failure);
                }));
    }

    /** The file is far faster to read, but managed results have none and only Athena can decrypt a client-side encrypted one. */
    Result resultOf(QueryExecution query, Workgroup workgroup, Instant completedAt) {
        ResultPages pages = new ResultPages(query.queryExecutionId(), completedAt, api);
        return Optional.ofNullable(query.resultConfiguration())
                .filter(results -> !workgroup.managed())
                .filter(results -> results.encryptionConfiguration() == null
                        || results.encryptionConfiguration().encryptionOption() != EncryptionOption.CSE_KMS)
                .map(ResultConfiguration::outputLocation)
                .<Result>map(location -> new ResultFile(pages, clients.s3(region), location))
                .orElse(pages);
    }
}
