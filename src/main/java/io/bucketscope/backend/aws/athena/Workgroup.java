package io.bucketscope.backend.aws.athena;

import static java.lang.Boolean.TRUE;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.athena.model.EncryptionConfiguration;
import software.amazon.awssdk.services.athena.model.EncryptionOption;
import software.amazon.awssdk.services.athena.model.EngineVersion;
import software.amazon.awssdk.services.athena.model.ManagedQueryResultsConfiguration;
import software.amazon.awssdk.services.athena.model.ManagedQueryResultsEncryptionConfiguration;
import software.amazon.awssdk.services.athena.model.ResultConfiguration;
import software.amazon.awssdk.services.athena.model.WorkGroup;
import software.amazon.awssdk.services.athena.model.WorkGroupConfiguration;
import software.amazon.awssdk.services.athena.model.WorkGroupState;

/**
 * The settings of an Athena workgroup that matter to the service, and the problems that they can cause.
 *
 * @param managed whether Athena keeps the results itself, so that there is no file to read
 * @param kmsEnforced whether every result is encrypted with a KMS key, whatever a client asks for
 */
public record Workgroup(
        String region,
        String name,
        boolean enabled,
        boolean managed,
        @Nullable String location,
        boolean kmsEnforced,
        @Nullable String kmsKey,
        boolean requesterPays,
        @Nullable String engine) {

    private static final Pattern ICEBERG_ENGINE = Pattern.compile("Athena engine version ([3-9]|\\d{2,})");

    private static final String KMS_RESULTS = "EncryptionConfiguration={EncryptionOption=SSE_KMS,KmsKey=<key ARN>}";

    static Workgroup of(String region, String name, WorkGroup described) {
        WorkGroupConfiguration configuration = requireNonNullElse(
                described.configuration(), WorkGroupConfiguration.builder().build());
        Optional<ResultConfiguration> results = Optional.ofNullable(configuration.resultConfiguration());
        Optional<EncryptionConfiguration> encryption = results.map(ResultConfiguration::encryptionConfiguration);
        Optional<ManagedQueryResultsConfiguration> managed = Optional.ofNullable(
                        configuration.managedQueryResultsConfiguration())
                .filter(candidate -> TRUE.equals(candidate.enabled()));
        Optional<String> key = managed.isPresent()
                ? managed.map(ManagedQueryResultsConfiguration::encryptionConfiguration)
                        .map(ManagedQueryResultsEncryptionConfiguration::kmsKey)
                : encryption.map(EncryptionConfiguration::kmsKey);
        boolean sseKms =
                encryption.map(EncryptionConfiguration::encryptionOption).orElse(null) == EncryptionOption.SSE_KMS;
        return new Workgroup(
                region,
                name,
                described.state() != WorkGroupState.DISABLED,
                managed.isPresent(),
                results.map(ResultConfiguration::outputLocation)
                        .filter(not(String::isBlank))
                        .orElse(null),
                managed.isPresent()
                        ? key.isPresent()
                        : sseKms && TRUE.equals(configuration.enforceWorkGroupConfiguration()),
                key.orElse(null),
                TRUE.equals(configuration.requesterPaysEnabled()),
                Optional.ofNullable(configuration.engineVersion())
                        .map(EngineVersion::effectiveEngineVersion)
                        .orElse(null));
    }

    static Problem notFound(String region, String name) {
        return ProblemType.WORKGROUP_UNUSABLE
                .because("There is no Athena workgroup '%s' in %s. A bucket's tables are queried in its own Region."
                        .formatted(name, region))
                .withFix(("aws athena create-work-group --region %s --name %s --configuration "
                                + "'EnforceWorkGroupConfiguration=true,ResultConfiguration={OutputLocation=s3://<bucket>/<prefix>/,%s}'")
                        .formatted(region, name, KMS_RESULTS));
    }

    public Optional<Problem> cannotRun() {
        if (!enabled) {
            return unusable("is disabled.", "--state ENABLED");
        }
        return managed || location != null
                ? Optional.empty()
                : unusable(
                        "has no result location.",
                        updates(
                                "EnforceWorkGroupConfiguration=true,ResultConfigurationUpdates={OutputLocation=s3://<bucket>/<prefix>/,"
                                        + KMS_RESULTS + "}"));
    }

    public Optional<Problem> cannotReadTables() {
        return requesterPays
                ? unusable(
                        "has Requester Pays on, and Athena does not query S3 Tables then.",
                        updates("RequesterPaysEnabled=false"))
                : Optional.empty();
    }

    Optional<Problem> cannotWriteIceberg() {
        return engine != null && ICEBERG_ENGINE.matcher(engine).matches()
                ? Optional.empty()
                : unusable(
                        "runs " + requireNonNullElse(engine, "an unknown engine")
                                + ", and DDL on S3 Tables needs Athena engine version 3.",
                        updates("EngineVersion={SelectedEngineVersion=Athena engine version 3}"));
    }

    /** Empty for managed results. */
    Optional<String> resultsBucket() {
        return Optional.ofNullable(location)
                .filter(own -> !managed)
                .map(url -> url.replaceFirst("^s3://([^/]*).*", "$1"));
    }

    Optional<Problem> resultsElsewhere(String resultsRegion) {
        return resultsRegion.equals(region)
                ? Optional.empty()
                : unusable(
                        "writes its results to " + resultsRegion + ", and DDL needs them in the table bucket's Region.",
                        updates("ResultConfigurationUpdates={OutputLocation=s3://<bucket in " + region
                                + ">/<prefix>/}"));
    }

    public Optional<Problem> notEncrypted() {
        if (kmsEnforced) {
            return Optional.empty();
        }
        return Optional.of(problem(
                ProblemType.WORKGROUP_NOT_ENCRYPTED,
                "does not enforce KMS encryption of results, which hold keys and IP addresses. "
                        + "To accept that, set bucketscope.athena.require-kms-encryption=false.",
                updates(
                        managed
                                ? "ManagedQueryResultsConfigurationUpdates={Enabled=true,EncryptionConfiguration={KmsKey=<key ARN>}}"
                                : "EnforceWorkGroupConfiguration=true,ResultConfigurationUpdates={" + KMS_RESULTS
                                        + "}")));
    }

    private Optional<Problem> unusable(String fault, String options) {
        return Optional.of(problem(ProblemType.WORKGROUP_UNUSABLE, fault, options));
    }

    private Problem problem(ProblemType type, String fault, String options) {
        return type.because("Athena workgroup '%s' in %s %s".formatted(name, region, fault))
                .withFix(
                        "aws athena update-work-group --region %s --work-group %s %s".formatted(region, name, options));
    }

    private static String updates(String updates) {
        return "--configuration-updates '" + updates + "'";
    }
}
