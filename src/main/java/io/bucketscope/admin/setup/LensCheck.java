package io.bucketscope.admin.setup;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.base.runtime.Futures;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.LensConfiguration;
import io.bucketscope.core.catalog.LensFeature;
import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.LensTables;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Whether the service sees the tables of each configuration that exports. Lens is optional, so doing without is no failure. */
record LensCheck(LensCatalog catalog) {

    private static final String NAME = "lens";

    CompletableFuture<Check> run() {
        return catalog.configurations()
                .thenCompose(all -> exports(all.stream()
                        .filter(configuration -> configuration.export() == LensConfiguration.Export.ENABLED)
                        .map(LensConfiguration::id)
                        .sorted()
                        .toList()))
                .exceptionally(unlisted -> Check.of(NAME, Check.Result.SKIPPED, Problem.of(unlisted)));
    }

    private CompletableFuture<Check> exports(List<String> ids) {
        if (ids.isEmpty()) {
            return completedFuture(Check.skipped(NAME, "No Storage Lens configuration exports to tables."));
        }
        return Futures.all(ids.stream().map(this::faultOf))
                .thenApply(found -> found.stream()
                        .flatMap(Optional::stream)
                        .map(fault -> Check.of(
                                NAME,
                                fault.type() == ProblemType.LENS_PENDING ? Check.Result.WARN : Check.Result.FAIL,
                                fault))
                        .reduce((first, next) -> first.result() == Check.Result.FAIL ? first : next)
                        .orElse(Check.pass(NAME, "The tables of " + String.join(", ", ids) + " are there.")));
    }

    private CompletableFuture<Optional<Problem>> faultOf(String id) {
        return catalog.find(id)
                .thenCompose(lens -> expectedOf(lens)
                        .filter(kind -> !lens.tables().contains(kind))
                        .findFirst()
                        .map(kind -> catalog.whyAbsent(lens, kind).thenApply(Optional::of))
                        .orElse(completedFuture(Optional.empty())))
                .exceptionally(failure -> Optional.of(Problem.of(failure)));
    }

    private static Stream<LensTableKind> expectedOf(LensTables lens) {
        return Stream.of(LensTableKind.values())
                .filter(kind -> !kind.isActivity() || lens.has(LensFeature.ACTIVITY))
                .filter(kind -> kind != kind.expanded() || lens.has(LensFeature.EXPANDED_PREFIXES));
    }
}
