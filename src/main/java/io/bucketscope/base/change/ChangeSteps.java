package io.bucketscope.base.change;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The steps from how things are to how they were asked to be. There are none if they are so already. */
public record ChangeSteps(List<Step> steps, List<String> notes) {

    @Schema(name = "Changes")
    public record Outcome(
            boolean dryRun,

            @Schema(description = "Whether anything was changed.")
            boolean changed,

            @Schema(description = "What was done, or what a dry run would do. Empty if everything is as asked already.")
            List<String> changes,

            @Schema(description = "What AWS charges for that.")
            List<String> billing,

            List<String> notes) {}

    /** @param billing what AWS charges for it */
    public record Step(String description, String billing, Supplier<CompletableFuture<?>> action) {}

    public static ChangeSteps nothingToDo(String note) {
        return new ChangeSteps(List.of(), List.of(note));
    }

    /** Stops at the first step that fails. Asking again takes up the rest. */
    public CompletableFuture<Outcome> carryOut(boolean dryRun) {
        CompletableFuture<?> done = completedFuture(null);
        for (Step step : dryRun ? List.<Step>of() : steps) {
            done = done.thenCompose(previous -> step.action().get());
        }
        return done.thenApply(last -> new Outcome(
                dryRun,
                !dryRun && !steps.isEmpty(),
                steps.stream().map(Step::description).toList(),
                steps.stream().map(Step::billing).distinct().toList(),
                notes));
    }
}
