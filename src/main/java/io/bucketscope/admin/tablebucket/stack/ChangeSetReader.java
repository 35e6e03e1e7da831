package io.bucketscope.admin.tablebucket.stack;

import io.bucketscope.admin.tablebucket.Change;
import io.bucketscope.admin.tablebucket.SchemaChanges;
import io.bucketscope.admin.tablebucket.TableBucketArn;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.admin.tablebucket.stack.DeploymentPlan.Action;
import io.bucketscope.admin.tablebucket.stack.DeploymentPlan.ResourceChange;
import io.bucketscope.admin.tablebucket.template.ResourceType;
import io.bucketscope.admin.tablebucket.template.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.arns.Arn;
import software.amazon.awssdk.services.cloudformation.model.ChangeAction;
import software.amazon.awssdk.services.cloudformation.model.DescribeChangeSetResponse;
import software.amazon.awssdk.services.cloudformation.model.Replacement;

/** Turns a change set that is ready into a deployment plan, in terms of buckets and tables. */
record ChangeSetReader(DescribeChangeSetResponse changeSet, Template deployed, Template proposed) {

    private static final String RETAINED =
            "What is marked as retained leaves the stack but keeps its data, its name and its bill. Its deleteCommand deletes it for good: "
                    + "run it as a role with the admin set, for tables first and keys last. No table that a deleted key encrypted can be read again.";
    private static final String NAME_TAKEN =
            "CloudFormation makes a replacement while the old table still has the name, so the deployment will roll back. "
                    + "To start such a table afresh, deploy without it, run its deleteCommand, and deploy with it again.";

    DeploymentPlan plan() {
        List<ResourceChange> resources = changeSet.changes().stream()
                .map(change -> describe(change.resourceChange()))
                .toList();
        List<Change> schemaChanges = schemaChanges();
        List<String> replaced = tables(resources, Action.REPLACE);
        Set<String> atRisk = new TreeSet<>(replaced);
        atRisk.addAll(tables(resources, Action.REMOVE));
        schemaChanges.stream()
                .filter(Change::isDestructive)
                .map(Change::subject)
                .forEach(atRisk::add);

        List<String> notes = new ArrayList<>(proposed.warnings());
        if (resources.stream().anyMatch(ResourceChange::retained)) {
            notes.add(RETAINED);
        }
        if (!replaced.isEmpty()) {
            notes.addAll(List.of(SchemaChanges.CLOUDFORMATION_REPLACES, NAME_TAKEN));
        }
        return new DeploymentPlan(
                changeSet.changeSetName(),
                DeploymentPlan.State.READY,
                null,
                resources,
                schemaChanges,
                List.copyOf(atRisk),
                notes);
    }

    private List<Change> schemaChanges() {
        Map<String, TableSchema> before = deployed.schemas();
        List<Change> changes = new ArrayList<>();
        proposed.schemas()
                .forEach((table, after) ->
                        changes.addAll(new SchemaChanges(table, before.getOrDefault(table, after), after).all()));
        return changes;
    }

    private ResourceChange describe(software.amazon.awssdk.services.cloudformation.model.ResourceChange change) {
        String id = change.logicalResourceId();
        String subject = proposed.subjectOf(id).or(() -> deployed.subjectOf(id)).orElse(id);
        Action action = actionOf(change.action(), change.replacement());
        boolean retained = (action == Action.REMOVE || action == Action.REPLACE) && deployed.retains(id);
        String command = ResourceType.named(change.resourceType())
                .filter(type -> retained && deployed.subjectOf(id).isPresent())
                .flatMap(type -> deleteCommand(type, subject, change.physicalResourceId()))
                .orElse(null);
        return new ResourceChange(action, change.resourceType(), subject, retained, command);
    }

    /** A possible replacement counts as a replacement. */
    private static Action actionOf(ChangeAction action, @Nullable Replacement replacement) {
        if (action == ChangeAction.ADD) {
            return Action.ADD;
        }
        if (action == ChangeAction.REMOVE) {
            return Action.REMOVE;
        }
        return action == ChangeAction.MODIFY && replacement == Replacement.FALSE ? Action.MODIFY : Action.REPLACE;
    }

    private Optional<String> deleteCommand(ResourceType type, String subject, String physicalId) {
        Arn stack = Arn.fromString(changeSet.stackId());
        String region = stack.region().orElseThrow();
        String[] names = subject.split("\\.", -1);
        String bucket = " --region %s --table-bucket-arn %s"
                .formatted(
                        region,
                        new TableBucketArn(
                                stack.partition(), region, stack.accountId().orElseThrow(), names[0]));
        return switch (type) {
            case TABLE ->
                Optional.of("aws s3tables delete-table" + bucket + " --namespace " + names[1] + " --name " + names[2]);
            case NAMESPACE -> Optional.of("aws s3tables delete-namespace" + bucket + " --namespace " + names[1]);
            case BUCKET -> Optional.of("aws s3tables delete-table-bucket" + bucket);
            case KEY -> Optional.of("aws kms schedule-key-deletion --region " + region + " --key-id " + physicalId);
            // A policy is deleted with its bucket or table, and an export is never retained.
            case BUCKET_POLICY, TABLE_POLICY, EXPORT -> Optional.empty();
        };
    }

    private static List<String> tables(List<ResourceChange> resources, Action action) {
        return resources.stream()
                .filter(change -> change.action() == action && change.type().equals(ResourceType.TABLE.typeName()))
                .map(ResourceChange::subject)
                .toList();
    }
}
