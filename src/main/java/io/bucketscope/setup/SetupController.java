package io.bucketscope.setup;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.aws.Arns;
import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.change.DryRun;
import io.bucketscope.change.Outcome;
import io.bucketscope.change.Plan;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.s3metadata.WantedMetadata;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.bucketscope.spending.ScanBudgets;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Setup")
class SetupController {

    private static final Parameter<String> REGION = Parameter.optional("region", Arns.REGION, "");

    private final Account account;
    private final ScanBudgets budgets;

    record Checks(
            @Schema(description = "Whether no step failed.") boolean ok, List<Check> checks) {}

    SetupController(Account account, ScanBudgets budgets) {
        this.budgets = budgets;
        this.account = account;
    }

    @GetMapping("/v1/setup/checks")
    @Operation(
            summary = "Find what stands between you and an answer",
            description = "Walks from the credentials to a trial query, and gives the fix for each step that fails.")
    CompletableFuture<Checks> getChecks(
            @RequestParam(required = false)
                    @Schema(example = Bucket.EXAMPLE, description = "Without it, only the account is checked.")
                    @Nullable
                    String bucket,
            @AuthenticationPrincipal Caller caller) {
        caller.require(Scope.ADMIN);
        if (bucket == null) {
            caller.view().requireEveryBucket("A check without a bucket");
        } else {
            caller.view().requireBucket(Bucket.NAME.read(bucket));
        }
        return account.check(bucket, budgets.payer(caller))
                .thenApply(checks ->
                        new Checks(checks.stream().noneMatch(check -> check.result() == Check.Result.FAIL), checks));
    }

    @PutMapping("/v1/buckets/{bucket}/metadata-configuration")
    @Operation(
            summary = "Enable or change S3 Metadata",
            description = "Creates the configuration, or changes what the body names. AWS bills for the tables.")
    CompletableFuture<Outcome> putMetadataConfiguration(
            @PathVariable @Schema(example = Bucket.EXAMPLE) String bucket,
            @RequestParam(required = false) @DryRun @Nullable String dryRun,
            @RequestBody(required = false) @Nullable WantedMetadata body,
            @AuthenticationPrincipal Caller caller) {
        caller.require(Scope.ADMIN);
        caller.view().requireBucket(Bucket.NAME.read(bucket));
        WantedMetadata wanted = requireNonNullElse(body, WantedMetadata.DEFAULTS);
        wanted.check();
        return carryOut(DryRun.PARAMETER.read(dryRun), account.metadata(bucket, wanted));
    }

    @PutMapping("/v1/lens/{id}/export")
    @Operation(
            summary = "Turn on a Storage Lens table export",
            description = "Keeps every other setting, and creates a free-tier configuration if there is none.")
    CompletableFuture<Outcome> putLensExport(
            @PathVariable @Schema(example = LensTables.EXAMPLE) String id,
            @RequestParam(required = false) @DryRun @Nullable String dryRun,
            @AuthenticationPrincipal Caller caller) {
        caller.require(Scope.ADMIN);
        caller.view().requireEveryBucket("Storage Lens");
        return carryOut(DryRun.PARAMETER.read(dryRun), account.lensExport(LensTables.ID.read(id)));
    }

    @PutMapping("/v1/setup/catalog")
    @Operation(
            summary = "Register s3tablescatalog in Glue",
            description = "With access governed by IAM. A catalog that exists is left alone.")
    CompletableFuture<Outcome> putCatalog(
            @RequestParam(required = false) @Schema(description = "Default: the service's own.") @Nullable
                    String region,
            @RequestParam(required = false) @DryRun @Nullable String dryRun,
            @AuthenticationPrincipal Caller caller) {
        caller.require(Scope.ADMIN);
        caller.view().requireEveryBucket("The Glue catalog");
        return carryOut(DryRun.PARAMETER.read(dryRun), account.catalog(region == null ? null : REGION.read(region)));
    }

    private static CompletableFuture<Outcome> carryOut(boolean dryRun, CompletableFuture<Plan> plan) {
        return plan.thenCompose(steps -> steps.carryOut(dryRun));
    }
}
