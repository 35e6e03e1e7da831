package io.bucketscope.admin.tablebucket.stack;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.admin.tablebucket.template.Template;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.Stack;
import software.amazon.awssdk.services.cloudformation.model.StackEvent;
import software.amazon.awssdk.services.cloudformation.model.StackStatus;

@Schema(name = "Stack")
record StackReport(
        String name,

        @Schema(description = "Poll while it is `DEPLOYING` or `ROLLING_BACK`.")
        State state,

        @Schema(description = "CloudFormation's own word for it.", example = "UPDATE_COMPLETE")
        String status,

        @Schema(description = "What the stack holds, once it is at rest.")
        List<String> tables,

        @Schema(description = "Why the last deployment failed, with the first cause first.")
        List<Failure> failures,

        @Schema(description = "What must be done before the stack takes another plan.") @Nullable
        String fix) {

    enum State {
        PLANNED,
        DEPLOYING,
        DEPLOYED,
        ROLLING_BACK,
        ROLLED_BACK,
        DELETING,
        FAILED;

        static State of(Stack stack) {
            String status = stack.stackStatusAsString();
            if (status.endsWith("_FAILED")) {
                return FAILED;
            }
            if (status.startsWith("REVIEW_")) {
                return PLANNED;
            }
            if (status.startsWith("DELETE_")) {
                return DELETING;
            }
            boolean busy = status.endsWith("_IN_PROGRESS");
            if (status.contains("ROLLBACK_")) {
                return busy ? ROLLING_BACK : ROLLED_BACK;
            }
            return busy ? DEPLOYING : DEPLOYED;
        }
    }

    @Schema(name = "StackFailure")
    record Failure(String logicalId, String type, String reason) {}

    /** Blocks. */
    static StackReport of(Stack stack, Template template, StackApi api) {
        State state = State.of(stack);
        boolean atRest = state == State.DEPLOYED || stack.stackStatus() == StackStatus.UPDATE_ROLLBACK_COMPLETE;
        boolean failed = state == State.ROLLING_BACK || state == State.ROLLED_BACK || state == State.FAILED;
        return new StackReport(
                stack.stackName(),
                state,
                stack.stackStatusAsString(),
                atRest ? List.copyOf(template.schemas().keySet()) : List.of(),
                failed ? failures(api.eventsOfLastOperation()) : List.of(),
                repairOf(stack, api).orElse(null));
    }

    static Optional<String> repairOf(Stack stack, StackApi api) {
        return Optional.ofNullable(
                switch (stack.stackStatus()) {
                    case ROLLBACK_COMPLETE, ROLLBACK_FAILED, CREATE_FAILED, DELETE_FAILED ->
                        "The stack cannot be updated. Delete it, and plan again: " + api.command("delete-stack");
                    case UPDATE_ROLLBACK_FAILED ->
                        "Remove the cause, and finish the rollback: " + api.command("continue-update-rollback");
                    default -> null;
                });
    }

    /** Oldest first. Leaves out the resources that were only cancelled because another failed. */
    private static List<Failure> failures(List<StackEvent> newestFirst) {
        List<Failure> failures = newestFirst.stream()
                .filter(event -> event.resourceStatusAsString().endsWith("_FAILED"))
                .map(event -> new Failure(
                        event.logicalResourceId(),
                        event.resourceType(),
                        requireNonNullElse(event.resourceStatusReason(), "No reason was given.")))
                .filter(failure -> !failure.reason().matches("Resource (creation|update) cancelled"))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(failures);
        return failures;
    }
}
