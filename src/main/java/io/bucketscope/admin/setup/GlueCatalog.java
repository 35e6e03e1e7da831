package io.bucketscope.admin.setup;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.AwsClients;
import io.bucketscope.backend.aws.AwsIdentity;
import io.bucketscope.backend.aws.GlueTables;
import io.bucketscope.base.change.ChangeSteps;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import software.amazon.awssdk.services.glue.model.AllowFullTableExternalDataAccessEnum;
import software.amazon.awssdk.services.glue.model.AlreadyExistsException;
import software.amazon.awssdk.services.glue.model.EntityNotFoundException;
import software.amazon.awssdk.services.glue.model.Permission;
import software.amazon.awssdk.services.glue.model.PrincipalPermissions;

/** The Glue catalog through which Athena reaches S3 Tables. Each Region has its own. */
record GlueCatalog(AwsClients aws, AwsIdentity identity, String region) {

    enum Mode {
        NOT_REGISTERED,
        IAM,
        LAKE_FORMATION
    }

    CompletableFuture<Mode> mode() {
        return aws.call("glue:GetCatalog", () -> {
            try {
                return managedTables().isUnderLakeFormation() ? Mode.LAKE_FORMATION : Mode.IAM;
            } catch (EntityNotFoundException absent) {
                return Mode.NOT_REGISTERED;
            }
        });
    }

    GlueTables managedTables() {
        return new GlueTables(aws, identity.account(), region, GlueTables.MANAGED_CATALOG);
    }

    CompletableFuture<ChangeSteps> steps() {
        return mode().thenApply(mode -> mode == Mode.NOT_REGISTERED
                ? new ChangeSteps(
                        List.of(new ChangeSteps.Step(
                                "Register s3tablescatalog in Glue in " + region + ", with access governed by IAM.",
                                "AWS bills for Glue Data Catalog requests beyond the free tier.",
                                this::register)),
                        List.of())
                : ChangeSteps.nothingToDo("s3tablescatalog exists in " + region + ", and is left as it is."));
    }

    private CompletableFuture<?> register() {
        String tableBuckets = Arns.of(identity.partition(), "s3tables", region, identity.account(), "bucket/*");
        PrincipalPermissions leftToIam = PrincipalPermissions.builder()
                .principal(principal -> principal.dataLakePrincipalIdentifier(GlueTables.IAM_PRINCIPALS))
                .permissions(Permission.ALL)
                .build();
        return aws.call("glue:CreateCatalog and glue:PassConnection", () -> {
            try {
                return aws.glue(region)
                        .createCatalog(create -> create.name(GlueTables.ROOT_CATALOG)
                                .catalogInput(catalog -> catalog.federatedCatalog(federated -> federated
                                                .identifier(tableBuckets)
                                                .connectionName("aws:s3tables"))
                                        .createDatabaseDefaultPermissions(leftToIam)
                                        .createTableDefaultPermissions(leftToIam)
                                        .allowFullTableExternalDataAccess(AllowFullTableExternalDataAccessEnum.TRUE)));
            } catch (AlreadyExistsException registeredMeanwhile) {
                return registeredMeanwhile;
            }
        });
    }
}
