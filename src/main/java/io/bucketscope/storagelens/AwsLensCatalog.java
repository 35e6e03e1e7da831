package io.bucketscope.storagelens;

import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.aws.AwsClients;
import io.bucketscope.aws.GlueTables;
import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensConfiguration;
import io.bucketscope.catalog.LensTableKind;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.engine.Database;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.security.Digests;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;

@Component
@OnSource(Source.AWS)
final class AwsLensCatalog implements LensCatalog {

    private final AwsClients aws;
    private final Dashboards dashboards;
    private final AsyncLoadingCache<String, LensTables> tables;

    AwsLensCatalog(AwsClients aws, Dashboards dashboards) {
        this.aws = aws;
        this.dashboards = dashboards;
        this.tables = Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofSeconds(15))
                .buildAsync((id, executor) -> describe(id));
    }

    @Override
    public CompletableFuture<List<LensConfiguration>> configurations() {
        return dashboards
                .all()
                .thenApply(all -> all.stream().map(Dashboard::describe).toList());
    }

    @Override
    public CompletableFuture<LensTables> find(String id) {
        return tables.get(id);
    }

    private CompletableFuture<LensTables> describe(String id) {
        return dashboards.find(id).thenCompose(found -> {
            Dashboard dashboard = found.orElseThrow(
                    () -> LensCatalog.noSuchConfiguration(id)
                            .withFix(
                                    "GET /v1/lens lists them. If its home Region is not the service's, name that Region under bucketscope.athena.workgroups."));
            if (dashboard.describe().export() == LensConfiguration.Export.DISABLED) {
                throw ProblemType.LENS_EXPORT_OFF
                        .because("Storage Lens configuration '" + id + "' is disabled, or does not export to tables.")
                        .withFix(
                                dashboard.isEnabled()
                                        ? "PUT /v1/lens/" + id + "/export turns the export on."
                                        : "Enable the dashboard in the S3 console.");
            }
            return aws.call("glue:GetDatabases and glue:GetTables", () -> tablesOf(id, dashboard));
        });
    }

    private LensTables tablesOf(String id, Dashboard dashboard) {
        GlueTables glue = new GlueTables(aws, dashboard.account(), dashboard.homeRegion(), GlueTables.MANAGED_CATALOG);
        try {
            String namespace = namespaceOf(id, glue.namespaces()).orElseThrow(() -> LensTables.pending(id));
            Set<LensTableKind> kinds = glue.tables(namespace).stream()
                    .flatMap(name -> LensTableKind.named(name).stream())
                    .collect(toSet());
            return new LensTables(
                    dashboard.describe(),
                    Database.athena(glue.region(), glue.catalog(), namespace),
                    kinds,
                    dashboard.delimiter());
        } catch (EntityNotFoundException noCatalog) {
            throw ProblemType.CATALOG_NOT_FOUND
                    .because("Glue has no catalog " + glue.catalog() + " in " + glue.region() + ".")
                    .withFix("PUT /v1/setup/catalog?region=" + glue.region()
                            + " registers it. If it is registered, the first delivery is pending.");
        }
    }

    /**
     * An id with capitals or periods is rewritten and gets a hash. AWS's own examples do not match the hash that it
     * documents, so the hash only chooses among several ids that were rewritten alike.
     */
    private static Optional<String> namespaceOf(String id, List<String> namespaces) {
        String rewritten = id.toLowerCase(Locale.ROOT).replace('.', '-');
        String stem = "lens_" + rewritten + "_exp";
        List<String> candidates = namespaces.stream()
                .filter(namespace -> rewritten.equals(id)
                        ? namespace.equals(stem)
                        : namespace.matches(Pattern.quote(stem) + "_[0-9a-z]{7}"))
                .toList();
        String documented = stem + "_" + Digests.hex("SHA-1", id).substring(0, 7);
        return candidates.contains(documented)
                ? Optional.of(documented)
                : candidates.stream().findFirst();
    }
}
