package io.bucketscope.admin.setup;

import static io.bucketscope.admin.iam.PolicyStatement.allow;
import static java.util.Objects.requireNonNullElse;

import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.template.Template;
import java.util.List;
import java.util.stream.Stream;

/** What the service needs to create tables in, and to deploy, table buckets of the customer's own. */
record TableBucketPolicies(Installation installation, PolicyRequest wanted) {

    /** Athena creates a table with the caller's rights, through Glue. */
    Stream<PolicyStatement> createTables() {
        return Stream.of(
                allow(
                        "CreateTables",
                        "s3tables",
                        "CreateTable PutTableData UpdateTableMetadataLocation",
                        installation.s3TablesResources(wanted.ownTableBuckets())),
                allow(
                        "CreateGlueTables",
                        "glue",
                        "CreateTable UpdateTable",
                        installation.glueResources(wanted.ownTableBuckets())),
                allow("DescribeKeys", "kms", "DescribeKey", wanted.kmsKeyArn()));
    }

    Stream<PolicyStatement> deploy() {
        String deploymentRole =
                requireNonNullElse(wanted.deploymentRoleArn(), installation.role("bucketscope-deployment"));
        return Stream.of(
                allow(
                        "DeployStacks",
                        "cloudformation",
                        "DescribeStacks DescribeStackEvents GetTemplate CreateChangeSet DescribeChangeSet ExecuteChangeSet DeleteChangeSet",
                        installation.regional(
                                "cloudformation", wanted.stack().stream().map(stack -> "stack/" + stack + "/*"))),
                allow("PassDeploymentRole", "iam", "PassRole", List.of(deploymentRole))
                        .onlyIf("StringEquals", "iam:PassedToService", List.of("cloudformation.amazonaws.com")),
                allow(
                        "KeepTemplates",
                        "s3",
                        "PutObject GetObject",
                        installation.s3(wanted.templateBucket().stream()
                                .map(bucket -> bucket + "/" + Template.UPLOAD_PREFIX + "*"))));
    }
}
