package io.bucketscope.lens;

import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensConfiguration;
import io.bucketscope.security.Caller;
import io.bucketscope.security.Scope;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Lens")
class LensController {

    private final LensCatalog catalog;

    record LensList(List<LensConfiguration> configurations) {}

    LensController(LensCatalog catalog) {
        this.catalog = catalog;
    }

    @GetMapping("/v1/lens")
    @Operation(summary = "List Storage Lens configurations", description = "With their export state and tier.")
    CompletableFuture<LensList> listLensConfigurations(@AuthenticationPrincipal Caller caller) {
        caller.require(Scope.READ);
        return catalog.configurations()
                .thenApply(all -> new LensList(all.stream()
                        .sorted(Comparator.comparing(LensConfiguration::id))
                        .toList()));
    }
}
