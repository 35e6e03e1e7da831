package io.bucketscope.admin.tablebucket.stack;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.admin.tablebucket.Change;
import io.bucketscope.base.problem.ProblemType;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.ChangeSetStatus;
import software.amazon.awssdk.services.cloudformation.model.DescribeChangeSetResponse;

@Schema(
        description =
                "A CloudFormation change set. Its changes are listed while it is `READY`, and in the reply that applies it.")
record DeploymentPlan(
        String id,
        State state,

        @Schema(description = "CloudFormation's reason for the state.") @Nullable
        String reason,

        List<ResourceChange> resources,

        @Schema(description = "Changes to the columns, partitions and sort order of deployed tables.")
        List<Change> schemaChanges,

        @Schema(description = "The tables that a request to apply the plan must name.")
        List<String> removeOrReplace,

        List<String> notes) {

    enum State {
        PLANNING,
        READY,
        NO_CHANGES,
        APPLYING,
        APPLIED,
        FAILED,
        /** The stack has changed since. */
        OBSOLETE;

        /** CloudFormation reports a change set with nothing in it as failed. */
        private static final Pattern NOTHING_TO_DO =
                Pattern.compile("didn't contain changes|No updates are to be performed");

        static State of(DescribeChangeSetResponse changeSet) {
            if (changeSet.status() == ChangeSetStatus.FAILED) {
                return NOTHING_TO_DO
                                .matcher(requireNonNullElse(changeSet.statusReason(), ""))
                                .find()
                        ? NO_CHANGES
                        : FAILED;
            }
            return switch (changeSet.executionStatus()) {
                case UNAVAILABLE, UNKNOWN_TO_SDK_VERSION -> PLANNING;
                case AVAILABLE -> READY;
                case EXECUTE_IN_PROGRESS -> APPLYING;
                case EXECUTE_COMPLETE -> APPLIED;
                case EXECUTE_FAILED -> FAILED;
                case OBSOLETE -> OBSOLETE;
            };
        }
    }

    enum Action {
        ADD,
        MODIFY,
        REPLACE,
        REMOVE
    }

    record ResourceChange(
            @Schema(description = "`REPLACE` includes what CloudFormation might replace.")
            Action action,

            @Schema(example = "AWS::S3Tables::Table") String type,

            @Schema(description = "The bucket, namespace or table that it belongs to, or else its logical id.")
            String subject,

            @Schema(
                    description =
                            "Whether the stack lets go of it and leaves it in the account, where it is still billed.")
            boolean retained,

            @Schema(description = "What really deletes a retained resource.") @Nullable
            String deleteCommand) {}

    static DeploymentPlan withoutDetails(String id, State state, @Nullable String reason, List<String> notes) {
        return new DeploymentPlan(id, state, reason, List.of(), List.of(), List.of(), notes);
    }

    DeploymentPlan applying() {
        return new DeploymentPlan(id, State.APPLYING, null, resources, schemaChanges, removeOrReplace, notes);
    }

    void requireConsent(Set<String> namedTables) {
        List<String> unnamed = removeOrReplace.stream()
                .filter(table -> !namedTables.contains(table))
                .toList();
        if (!unnamed.isEmpty()) {
            throw ProblemType.DESTRUCTIVE_CHANGE
                    .because("The plan would remove or replace " + String.join(", ", unnamed) + ".")
                    .withFix(
                            "Read the plan's notes. If you mean it, name each such table in the body's removeOrReplace.");
        }
    }
}
