package io.bucketscope.backend.aws;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.engine.Location;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.core.env.Environment;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider;
import software.amazon.awssdk.awscore.client.builder.AwsClientBuilder;
import software.amazon.awssdk.awscore.retry.AwsRetryStrategy;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.metrics.MetricPublisher;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;
import software.amazon.awssdk.retries.api.BackoffStrategy;
import software.amazon.awssdk.services.athena.AthenaAsyncClient;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.glue.GlueClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3control.S3ControlClient;
import software.amazon.awssdk.services.sts.StsClient;
import software.amazon.awssdk.utils.SdkAutoCloseable;

/** One account's clients, by service and Region. Region, credentials and endpoints follow the SDK's own conventions. */
@OnSource(Source.AWS)
public final class AwsClients implements AutoCloseable {

    private static final int ATTEMPTS = 8;
    private static final BackoffStrategy BACKOFF =
            BackoffStrategy.exponentialDelay(Duration.ofMillis(50), Duration.ofSeconds(1));
    private static final Duration CALL_TIMEOUT = Duration.ofSeconds(45);
    private static final int BLOCKING_CALLS = 16;

    private final String homeRegion = findHomeRegion();
    private final AwsCredentialsProvider credentials = DefaultCredentialsProvider.builder()
            .asyncCredentialUpdateEnabled(true)
            .build();
    private final Map<List<String>, SdkAutoCloseable> clients = new ConcurrentHashMap<>();
    private final Executor blockingCalls;
    private final AsyncCache<String, AwsIdentity> identity =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofHours(1)).buildAsync();
    private final boolean customS3Endpoint;
    private final List<MetricPublisher> meters;

    AwsClients(Environment environment, List<MetricPublisher> meters, Pools pools) {
        this.blockingCalls = pools.pool("aws", BLOCKING_CALLS);
        this.meters = meters;
        customS3Endpoint = Stream.of("AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3", "aws.endpointUrl", "aws.endpointUrlS3")
                .anyMatch(environment::containsProperty);
    }

    public String account() {
        return Location.OWN_ACCOUNT;
    }

    public Location in(String region) {
        return new Location(account(), region);
    }

    public String homeRegion() {
        return homeRegion;
    }

    /** Follows a bucket to its own Region. */
    public S3Client s3() {
        return s3(homeRegion);
    }

    public S3Client s3(String region) {
        return client(
                S3Client.class,
                region,
                () -> S3Client.builder()
                        .crossRegionAccessEnabled(true)
                        // A store other than AWS seldom has a host name for each bucket.
                        .forcePathStyle(customS3Endpoint)
                        .overrideConfiguration(
                                overrides -> overrides.addExecutionInterceptor(new UnknownCalls(() -> s3(region)))));
    }

    public AthenaAsyncClient athena(String region) {
        return client(AthenaAsyncClient.class, region, AthenaAsyncClient::builder);
    }

    public CloudFormationClient cloudFormation(String region) {
        return client(CloudFormationClient.class, region, CloudFormationClient::builder);
    }

    public GlueClient glue(String region) {
        return client(GlueClient.class, region, GlueClient::builder);
    }

    public S3ControlClient s3Control(String region) {
        return client(S3ControlClient.class, region, S3ControlClient::builder);
    }

    public CompletableFuture<AwsIdentity> identity() {
        return identity.get(homeRegion, (region, executor) -> identityAfresh());
    }

    /** Bypasses the cache, and so proves that the credentials still work. */
    public CompletableFuture<AwsIdentity> identityAfresh() {
        return call(
                "sts:GetCallerIdentity",
                () -> AwsIdentity.of(client(StsClient.class, homeRegion, StsClient::builder)
                        .getCallerIdentity()
                        .arn()));
    }

    /**
     * Makes a short call off the caller's thread.
     *
     * @param action the IAM action that it needs, for the problem that a refusal becomes
     */
    public <T> CompletableFuture<T> call(String action, Supplier<T> call) {
        return CompletableFuture.supplyAsync(() -> AwsProblems.explaining(action, call), blockingCalls);
    }

    @Override
    public void close() {
        clients.values().forEach(SdkAutoCloseable::close);
    }

    private <C extends SdkAutoCloseable> C client(
            Class<C> type, String region, Supplier<? extends AwsClientBuilder<?, C>> builder) {
        return type.cast(clients.computeIfAbsent(List.of(type.getName(), region), key -> {
            AwsClientBuilder<?, C> client = builder.get();
            client.region(Region.of(region));
            client.credentialsProvider(credentials);
            // Without the circuit breaker, a burst of faults does not leave later calls with no retries at all.
            client.overrideConfiguration(client.overrideConfiguration().toBuilder()
                    .metricPublishers(meters)
                    .apiCallTimeout(CALL_TIMEOUT)
                    .retryStrategy(AwsRetryStrategy.standardRetryStrategy().toBuilder()
                            .maxAttempts(ATTEMPTS)
                            .backoffStrategy(BACKOFF)
                            .throttlingBackoffStrategy(BACKOFF)
                            .circuitBreakerEnabled(false)
                            .build())
                    .build());
            return client.build();
        }));
    }

    private static String findHomeRegion() {
        try {
            return new DefaultAwsRegionProviderChain().getRegion().id();
        } catch (SdkClientException notSet) {
            throw new InvalidConfigurationPropertyValueException(
                    "bucketscope.source",
                    "aws",
                    "No AWS Region is set. Set AWS_REGION, or a region in your AWS profile.");
        }
    }
}
