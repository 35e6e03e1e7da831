package io.bucketscope.admin.tablebucket.stack;

import io.bucketscope.admin.tablebucket.Document;
import io.bucketscope.admin.tablebucket.TableBucketController;
import io.bucketscope.admin.tablebucket.configuration.ConfigurationReader;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.base.parameter.Format;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.Bucket;
import io.bucketscope.http.server.Param;
import io.bucketscope.http.server.TextBody;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;

@TableBucketController
@RequestMapping(StackController.PATH + "/{stack}")
@Tag(name = "Table bucket stacks")
record StackController(Optional<Stacks> stacks, Source source) {

    static final String PATH = "/v1/table-bucket-stacks";

    @Schema(example = "{\"removeOrReplace\": []}")
    record Consent(
            @Schema(description = "Tables that may be removed or replaced, each as `bucket.namespace.table`.") @Nullable
            List<String> removeOrReplace) {}

    @Retention(RetentionPolicy.RUNTIME)
    @Param(format = PlanId.class, example = Stacks.PLAN_PREFIX + "3f2b8c1e-5a47-4d09-9c36-7e1a0b64d2f5")
    @interface PlanId {
        Format<String> FORMAT = Format.matching(Stacks.PLAN_PREFIX + "[0-9a-f-]{36}", "the id of a plan");
    }

    @PostMapping("/plans")
    @Operation(
            summary = "Plan a deployment",
            description =
                    "Creates a change set, and changes no resource. Get `Location` until the plan has left `PLANNING`.")
    @TextBody(description = ModuleConfiguration.DESCRIPTION, example = ModuleConfiguration.EXAMPLE)
    @ApiResponse(responseCode = "201", description = "The plan.", useReturnTypeSchema = true)
    CompletableFuture<ResponseEntity<DeploymentPlan>> planDeployment(
            @Param StackRef ref,
            @Param(
                            format = Arns.Role.class,
                            example = StackRef.EXAMPLE_ROLE,
                            description = "The role that CloudFormation runs as.")
                    String deploymentRoleArn,
            @Param(
                            format = Bucket.class,
                            description = "An S3 bucket in the stack's Region, for a template of over 51,200 bytes.")
                    @Nullable
                    String templateBucket,
            InputStream body) {
        ModuleConfiguration configuration = Document.read(body, ConfigurationReader::read);
        return requireStacks()
                .plan(ref, configuration, deploymentRoleArn, templateBucket)
                .thenApply(plan -> ResponseEntity.created(ref.location("/plans/" + plan.id()))
                        .body(plan));
    }

    @GetMapping("/plans/{plan}")
    @Operation(
            summary = "Show a plan",
            description = "What would change, what would be retained, and which tables you must name to apply it.")
    CompletableFuture<DeploymentPlan> getPlan(@Param StackRef ref, @PlanId String plan) {
        return requireStacks().show(ref, plan);
    }

    @PostMapping("/plans/{plan}/apply")
    @Operation(
            summary = "Apply a plan",
            description = "Refused unless the body names every table that it would remove or replace. Repeatable.")
    @ApiResponse(
            responseCode = "202",
            description = "The plan. Poll the stack at `Location`.",
            useReturnTypeSchema = true)
    CompletableFuture<ResponseEntity<DeploymentPlan>> applyPlan(
            @Param StackRef ref, @PlanId String plan, @RequestBody(required = false) @Nullable Consent body) {
        Set<String> named = new HashSet<>(
                Optional.ofNullable(body).map(Consent::removeOrReplace).orElse(List.of()));
        return requireStacks()
                .apply(ref, plan, named)
                .thenApply(applied ->
                        ResponseEntity.accepted().location(ref.location("")).body(applied));
    }

    @DeleteMapping("/plans/{plan}")
    @Operation(summary = "Discard a plan", description = "Repeatable.")
    @ApiResponse(responseCode = "204", description = "It is gone.", content = @Content)
    CompletableFuture<ResponseEntity<Void>> discardPlan(@Param StackRef ref, @PlanId String plan) {
        return requireStacks()
                .discard(ref, plan)
                .thenApply(gone -> ResponseEntity.noContent().build());
    }

    @GetMapping
    @Operation(summary = "Poll a stack", description = "200 in any state, with its tables, or the causes of a failure.")
    CompletableFuture<StackReport> getStack(@Param StackRef ref) {
        return requireStacks().report(ref);
    }

    private Stacks requireStacks() {
        return stacks.orElseThrow(() -> source.cannot("deploy table buckets"));
    }
}
