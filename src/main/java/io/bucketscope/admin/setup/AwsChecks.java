package io.bucketscope.admin.setup;

import static io.bucketscope.admin.setup.Check.Result.FAIL;
import static io.bucketscope.admin.setup.Check.Result.WARN;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.admin.setup.Check.Verdict;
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

/** Checks everything from the credentials to a trial query, each step after those that it depends on. */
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
                who -> Verdict.pass("Signed in as " + who.arn() + "."));
        Optional<CompletableFuture<BucketTables>> described =
                identity.flatMap(who -> Optional.ofNullable(bucket)).map(catalog::findAfresh);
        Optional<String> region = list.step(
                "region", identity, who -> regionOf(described), name -> Verdict.pass("Queries run in " + name + "."));

        Optional<Workgroup> workgroup =
                list.step("workgroup", region, name -> athena.workgroup(aws.in(name)), AwsChecks::judgeWorkgroup);
        list.judge("encryption", workgroup, this::judgeEncryption);
        list.judge("requester-pays", workgroup, found -> failIf(found.cannotReadTables(), "Requester Pays is off."));

        Optional<GlueCatalog.Mode> mode = list.step(
                "catalog",
                region,
                name -> new GlueCatalog(aws, identity.orElseThrow(), name).mode(),
                found -> judgeCatalog(found, region.orElseThrow()));
        list.judge("access-mode", mode, found -> judgeAccessMode(found, identity.orElseThrow(), region.orElseThrow()));
        boolean mayQuery = !list.hasFailure();

        Optional<BucketTables> configured =
                list.step("bucket-configuration", described, tables -> tables, this::judgeConfiguration);
        list.checkTables(configured, mayQuery, catalog, lookups, payer);
        list.step("lens", identity.map(who -> new LensCheck(lenses)), LensCheck::run, verdict -> verdict);
        return list.checks();
    }

    /** Falls back to the home Region. A later step reports a bucket that cannot be described. */
    private CompletableFuture<String> regionOf(Optional<CompletableFuture<BucketTables>> bucket) {
        return bucket.map(tables -> tables.thenApply(
                                found -> requireNonNullElse(found.bucket().region(), aws.homeRegion()))
                        .exceptionally(failure -> aws.homeRegion()))
                .orElse(completedFuture(aws.homeRegion()));
    }

    private static Verdict judgeWorkgroup(Workgroup workgroup) {
        return failIf(
                workgroup.cannotRun(),
                "'%s' keeps results in %s."
                        .formatted(
                                workgroup.name(),
                                workgroup.managed() ? "Athena's managed storage" : workgroup.location()));
    }

    private Verdict judgeEncryption(Workgroup workgroup) {
        return workgroup
                .notEncrypted()
                .map(problem -> Verdict.of(settings.requireKmsEncryption() ? FAIL : WARN, problem))
                .orElse(Verdict.pass("KMS encryption of results is enforced."));
    }

    private static Verdict judgeCatalog(GlueCatalog.Mode mode, String region) {
        return mode == GlueCatalog.Mode.NOT_REGISTERED
                ? new Verdict(
                        FAIL,
                        "Glue has no s3tablescatalog in " + region + ".",
                        "PUT /v1/setup/catalog?region=" + region)
                : Verdict.pass("s3tablescatalog is registered.");
    }

    private Verdict judgeAccessMode(GlueCatalog.Mode mode, AwsIdentity identity, String region) {
        return mode == GlueCatalog.Mode.IAM
                ? Verdict.pass("IAM alone governs access to the tables.")
                : new Verdict(
                        WARN,
                        "Lake Formation governs access, so the service's role needs lakeformation:GetDataAccess and a grant on each namespace.",
                        new GlueCatalog(aws, identity, region).managedTables().grantOn("<namespace>"));
    }

    private Verdict judgeConfiguration(BucketTables tables) {
        Database database = tables.database();
        return database == null
                ? new Verdict(
                        FAIL,
                        "S3 Metadata is off, so only inventory questions work, by a capped listing.",
                        catalog.nextStep(tables, TableKind.JOURNAL))
                : Verdict.pass(
                        "S3 Metadata is on, in " + database.catalog() + ", namespace " + database.namespace() + ".");
    }

    private static Verdict failIf(Optional<Problem> problem, String otherwise) {
        return problem.map(found -> Verdict.of(FAIL, found)).orElse(Verdict.pass(otherwise));
    }
}
