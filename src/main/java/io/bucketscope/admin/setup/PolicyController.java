package io.bucketscope.admin.setup;

import io.bucketscope.admin.iam.Policy;
import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.http.server.Needs;
import io.bucketscope.http.server.Param;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Needs(value = Scope.ADMIN, everyBucketFor = "The IAM policy")
@Tag(name = "Setup")
record PolicyController(Account account) {

    record IamPolicies(
            @Schema(description = "For the role that the service runs as.")
            Policy policy,

            AnnotationRole annotationRole,
            List<String> notes) {}

    @Schema(description = "The role with which S3 reads annotations for the annotation table.")
    record AnnotationRole(String arn, Policy trustPolicy, Policy accessPolicy) {}

    @GetMapping("/v1/setup/iam-policy")
    @Operation(
            summary = "Get the IAM policies to attach",
            description = "The least that the features need, for this account's ARNs. Needs `admin` and every bucket.")
    CompletableFuture<IamPolicies> getIamPolicy(@Param PolicyRequest wanted) {
        if (wanted.ownTableBuckets().isEmpty() && wanted.feature().contains(Policies.Feature.CREATE_TABLES)) {
            throw ProblemType.INVALID_PARAMETER.because("feature=createTables needs a tableBucket of your own.");
        }
        return account.installation().thenApply(installation -> {
            Policies policies = new Policies(installation, wanted);
            return new IamPolicies(
                    policies.forService(),
                    new AnnotationRole(
                            policies.annotationRole(), policies.annotationRoleTrust(), policies.annotationRoleAccess()),
                    notes(installation, wanted.feature()));
        });
    }

    private static List<String> notes(Installation installation, List<Policies.Feature> features) {
        List<String> notes = new ArrayList<>();
        if (installation.toString().contains("<")) {
            notes.add("Replace what stands in angle brackets: the service could not look it up.");
        }
        if (features.contains(Policies.Feature.LISTING)) {
            notes.add(
                    "ReadHeadersAndTags lets the role read objects. Remove it if you do not filter by tag, metadata or encryption in buckets without S3 Metadata.");
        }
        return notes;
    }
}
