package io.bucketscope.admin.tablebucket.stack;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.admin.tablebucket.template.Deployer;
import io.bucketscope.admin.tablebucket.template.Template;
import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.aws.AwsProblems;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.catalog.Catalog;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Change;
import software.amazon.awssdk.services.cloudformation.model.ChangeSetNotFoundException;
import software.amazon.awssdk.services.cloudformation.model.ChangeSetType;
import software.amazon.awssdk.services.cloudformation.model.CloudFormationException;
import software.amazon.awssdk.services.cloudformation.model.CreateChangeSetRequest;
import software.amazon.awssdk.services.cloudformation.model.DeleteChangeSetResponse;
import software.amazon.awssdk.services.cloudformation.model.DescribeChangeSetRequest;
import software.amazon.awssdk.services.cloudformation.model.DescribeChangeSetResponse;
import software.amazon.awssdk.services.cloudformation.model.InvalidChangeSetStatusException;
import software.amazon.awssdk.services.cloudformation.model.ResourceStatus;
import software.amazon.awssdk.services.cloudformation.model.Stack;
import software.amazon.awssdk.services.cloudformation.model.StackEvent;
import software.amazon.awssdk.services.cloudformation.model.TemplateStage;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;

/** CloudFormation's calls on one stack. Every method blocks. */
record StackApi(AwsClients aws, String region, String name) {

    private static final int LARGEST_INLINE_TEMPLATE = 51_200;
    private static final Set<ResourceStatus> OPERATION_STARTS = EnumSet.of(
            ResourceStatus.CREATE_IN_PROGRESS, ResourceStatus.UPDATE_IN_PROGRESS, ResourceStatus.DELETE_IN_PROGRESS);

    Stack describe() {
        return call("DescribeStacks", client -> client.describeStacks(describe -> describe.stackName(name)))
                .stacks()
                .get(0);
    }

    Optional<Stack> find() {
        try {
            return Optional.of(describe());
        } catch (Problem problem) {
            if (problem.type() == ProblemType.STACK_NOT_FOUND) {
                return Optional.empty();
            }
            throw problem;
        }
    }

    /** Refuses a template that Bucketscope did not write, since deploying over it would remove all its resources. */
    Template template(@Nullable String changeSet) {
        String text = call(
                "GetTemplate",
                client -> client.getTemplate(get ->
                                get.stackName(name).changeSetName(changeSet).templateStage(TemplateStage.ORIGINAL))
                        .templateBody());
        return Template.parse(requireNonNullElse(text, ""))
                .orElseThrow(() -> ProblemType.FOREIGN_STACK
                        .because("The stack '" + name + "' was not made from a template of Bucketscope's.")
                        .withFix("Choose another name."));
    }

    void createChangeSet(
            String id, ChangeSetType type, Template template, Deployer deployer, @Nullable String templateBucket) {
        CreateChangeSetRequest.Builder request = CreateChangeSetRequest.builder()
                .stackName(name)
                .changeSetName(id)
                .clientToken(id)
                .changeSetType(type)
                .roleARN(deployer.roleArn());
        String text = template.text();
        if (text.length() <= LARGEST_INLINE_TEMPLATE) {
            request.templateBody(text);
        } else if (templateBucket != null) {
            String key = Template.UPLOAD_PREFIX + name + "/" + id + ".json";
            request.templateURL(
                    upload(text, templateBucket, key, deployer.target().account()));
        } else {
            throw ProblemType.INVALID_PARAMETER
                    .because("The template has %d bytes, and CloudFormation takes more than %d only from S3."
                            .formatted(text.length(), LARGEST_INLINE_TEMPLATE))
                    .withFix("Add templateBucket, the name of an S3 bucket in " + region + ".");
        }
        call("CreateChangeSet", client -> client.createChangeSet(request.build()));
    }

    /** With the changes of every page. */
    DescribeChangeSetResponse changeSet(String id) {
        DescribeChangeSetRequest request = DescribeChangeSetRequest.builder()
                .stackName(name)
                .changeSetName(id)
                .build();
        List<DescribeChangeSetResponse> pages = call(
                "DescribeChangeSet",
                client -> client.describeChangeSetPaginator(request).stream().toList());
        List<Change> changes =
                pages.stream().flatMap(page -> page.changes().stream()).toList();
        return pages.get(pages.size() - 1).toBuilder().changes(changes).build();
    }

    /** A rollback deletes even the retained resources that it created: they are empty, and would block the next try. */
    void execute(String id) {
        call(
                "ExecuteChangeSet",
                client -> client.executeChangeSet(execute -> execute.stackName(name)
                        .changeSetName(id)
                        .clientRequestToken(id)
                        .retainExceptOnCreate(true)));
    }

    DeleteChangeSetResponse deleteChangeSet(String id) {
        return call(
                "DeleteChangeSet",
                client ->
                        client.deleteChangeSet(delete -> delete.stackName(name).changeSetName(id)));
    }

    /** Newest first. */
    List<StackEvent> eventsOfLastOperation() {
        return call(
                "DescribeStackEvents",
                client ->
                        client.describeStackEventsPaginator(describe -> describe.stackName(name)).stackEvents().stream()
                                .takeWhile(event -> !(event.stackId().equals(event.physicalResourceId())
                                        && OPERATION_STARTS.contains(event.resourceStatus())))
                                .toList());
    }

    String command(String verb) {
        return "aws cloudformation %s --region %s --stack-name %s".formatted(verb, region, name);
    }

    private String upload(String text, String bucket, String key, String account) {
        AwsProblems.explaining("s3:PutObject", () -> {
            try {
                return aws.s3(region)
                        .putObject(
                                put -> put.bucket(bucket).key(key).expectedBucketOwner(account),
                                RequestBody.fromString(text));
            } catch (NoSuchBucketException absent) {
                throw Catalog.noSuchBucket(bucket);
            }
        });
        return "https://s3.%s.%s/%s/%s"
                .formatted(region, Arns.partitionOf(region).dnsSuffix(), bucket, key);
    }

    private <T> T call(String action, Function<CloudFormationClient, T> call) {
        return AwsProblems.explaining("cloudformation:" + action, () -> {
            try {
                return call.apply(aws.cloudFormation(region));
            } catch (ChangeSetNotFoundException gone) {
                throw ProblemType.PLAN_NOT_FOUND
                        .because("The stack '" + name + "' has no such plan. Applying one plan discards the others.")
                        .withFix("Plan again.");
            } catch (InvalidChangeSetStatusException overtaken) {
                throw ProblemType.PLAN_NOT_READY.because("CloudFormation: " + AwsProblems.errorMessage(overtaken));
            } catch (CloudFormationException refusal) {
                if (!AwsProblems.errorCode(refusal).equals("ValidationError")) {
                    throw refusal;
                }
                // One code covers a stack that is not there and everything that is wrong with a request.
                String message = AwsProblems.errorMessage(refusal);
                throw message.matches("Stack .*does not exist.*")
                        ? ProblemType.STACK_NOT_FOUND.because("There is no stack '%s' in %s.".formatted(name, region))
                        : ProblemType.DEPLOYMENT_REFUSED.because("CloudFormation: " + message);
            }
        });
    }
}
