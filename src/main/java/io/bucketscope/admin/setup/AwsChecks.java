package io.bucketscope.admin.setup;

import static io.bucketscope.admin.setup.Check.Result.FAIL;
import static io.bucketscope.admin.setup.Check.Result.WARN;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.aws.AwsIdentity;
import io.bucketscope.backend.aws.athena.AthenaEngine;
import io.bucketscope.backend.aws.athena.AthenaSettings;
import io.bucketscope.backend.aws.athena.Workgroup;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.Lookups;
import io.bucketscope.core.engine.Payer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Walks the chain from credentials to a query, in the order in which its links depend on each other. */
@Component
@OnSource(Source.AWS)
record AwsChecks(
        AwsClients aws,
        AthenaEngine athena,
        AthenaSettings settings,
        Catalog catalog,
        LensCatalog lenses,
        Lookups lookups) {

    /** Blocks. */
    List<Check> run(@Nullable String bucket, Payer payer) {
        Checklist list = new Checklist();
        Optional<AwsIdentity> identity = list.step(
                "credentials",
                Optional.of(aws),
                AwsClients::identityAfresh,
                who -> Check.pass("credentials", "Signed in as " + who.arn() + "."));
        Optional<CompletableFuture<BucketTables>> described =
                identity.flatMap(who -> Optional.ofNullable(bucket)).map(catalog::findAfresh);
        Optional<String> region = list.step(
                "region",
                identity,
                who -> regionOf(described),
                name -> Check.pass("region", "Queries run in " + name + "."));

        Optional<Workgroup> workgroup =
                list.step("workgroup", region, name -> athena.workgroup(aws.in(name)), AwsChecks::runs);
        list.judge("encryption", workgroup, this::encrypts);
        list.judge(
                "requester-pays",
                workgroup,
                found -> verdict("requester-pays", found.cannotReadTables(), "Requester Pays is off."));

        Optional<GlueCatalog.Mode> mode = list.step(
                "catalog",
                region,
                name -> new GlueCatalog(aws, identity.orElseThrow(), name).mode(),
                found -> registered(found, region.orElseThrow()));
        list.judge("access-mode", mode, found -> governed(found, identity.orElseThrow(), region.orElseThrow()));
        boolean mayQuery = !list.hasFailure();

        Optional<BucketTables> configured =
                list.step("bucket-configuration", described, tables -> tables, this::configured);
        list.tables(configured, mayQuery, catalog, lookups, payer);
        list.step("lens", identity.map(who -> new LensCheck(lenses)), LensCheck::run, check -> check);
        return list.checks();
    }

    /** A bucket that cannot be described is the concern of a later step. */
    private CompletableFuture<String> regionOf(Optional<CompletableFuture<BucketTables>> bucket) {
        return bucket.map(tables -> tables.thenApply(
                                found -> requireNonNullElse(found.bucket().region(), aws.homeRegion()))
                        .exceptionally(failure -> aws.homeRegion()))
                .orElse(completedFuture(aws.homeRegion()));
    }

    private static Check runs(Workgroup workgroup) {
        return verdict(
                "workgroup",
                workgroup.cannotRun(),
                "'%s' keeps results in %s."
                        .formatted(
                                workgroup.name(),
                                workgroup.managed() ? "Athena's managed storage" : workgroup.location()));
    }

    private Check encrypts(Workgroup workgroup) {
        return workgroup
                .notEncrypted()
                .map(problem -> Check.of("encryption", settings.requireKmsEncryption() ? FAIL : WARN, problem))
                .orElse(Check.pass("encryption", "KMS encryption of results is enforced."));
    }

    private static Check registered(GlueCatalog.Mode mode, String region) {
        return mode == GlueCatalog.Mode.NOT_REGISTERED
                ? new Check(
                        "catalog",
                        FAIL,
                        "Glue has no s3tablescatalog in " + region + ".",
                        "PUT /v1/setup/catalog?region=" + region)
                : Check.pass("catalog", "s3tablescatalog is registered.");
    }

    private Check governed(GlueCatalog.Mode mode, AwsIdentity identity, String region) {
        return mode == GlueCatalog.Mode.IAM
                ? Check.pass("access-mode", "IAM alone governs access to the tables.")
                : new Check(
                        "access-mode",
                        WARN,
                        "Lake Formation governs access, so the service's role needs lakeformation:GetDataAccess and a grant on each namespace.",
                        new GlueCatalog(aws, identity, region).managedTables().grantOn("<namespace>"));
    }

    private Check configured(BucketTables tables) {
        Database database = tables.database();
        return database == null
                ? new Check(
                        "bucket-configuration",
                        FAIL,
                        "S3 Metadata is off, so only inventory questions work, by a capped listing.",
                        catalog.nextStep(tables, TableKind.JOURNAL))
                : Check.pass(
                        "bucket-configuration",
                        "S3 Metadata is on, in " + database.catalog() + ", namespace " + database.namespace() + ".");
    }

    private static Check verdict(String name, Optional<Problem> fault, String otherwise) {
        return fault.map(problem -> Check.of(name, FAIL, problem)).orElse(Check.pass(name, otherwise));
    }
}
