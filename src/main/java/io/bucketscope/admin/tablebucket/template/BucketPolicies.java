package io.bucketscope.admin.tablebucket.template;

import io.bucketscope.admin.iam.Policy;
import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.PermissionSet;
import io.bucketscope.admin.tablebucket.PermissionSet.Reach;
import io.bucketscope.admin.tablebucket.TableBucketArn;
import io.bucketscope.admin.tablebucket.configuration.Grants;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.Table;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.TableBucket;
import io.bucketscope.admin.tablebucket.configuration.RoleReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/**
 * The policies of one bucket, its tables and its key. Within an account an IAM policy can allow whatever a resource's
 * policy does not deny, so each grant comes with a denial for everyone else.
 */
final class BucketPolicies {

    private static final String MAINTENANCE = "maintenance.s3tables.amazonaws.com";
    private static final List<String> EVERYTHING = List.of("s3tables:*");
    private static final List<String> THIS_KEY = List.of("*");
    private static final List<String> POLICY_CHANGES = PolicyStatement.actionsOf(
            "s3tables", "PutTableBucketPolicy DeleteTableBucketPolicy PutTablePolicy DeleteTablePolicy");
    private static final String KEY_ADMINISTRATION = """
   Describe* Get* List* Enable* Disable* PutKeyPolicy UpdateKeyDescription RotateKeyOnDemand RevokeGrant
   CreateAlias UpdateAlias DeleteAlias TagResource UntagResource ScheduleKeyDeletion CancelKeyDeletion""";

    private final TableBucket bucket;
    private final Deployer deployer;
    private final TableBucketArn arn;
    private final Function<RoleReference, String> resolver;

    /** Includes the roles that are granted only a table, which the bucket's denials would otherwise lock out. */
    private final Grants allGrants;

    BucketPolicies(TableBucket bucket, Deployer deployer, Function<RoleReference, String> resolver) {
        this.bucket = bucket;
        this.deployer = deployer;
        this.arn = deployer.target().bucket(bucket.name());
        this.resolver = resolver;
        this.allGrants = bucket.tables().stream().map(Table::grants).reduce(bucket.grants(), Grants::plus);
    }

    Policy forBucket() {
        List<String> resources = arn.withTables();
        return policy(
                Stream.of(
                        denyPlainText(resources),
                        withDeployer(Set.of()).denyOthers("DenyPolicyChanges", POLICY_CHANGES, resources)),
                Stream.of(PermissionSet.values()).map(set -> denyWithout(set, allGrants, Reach.BUCKET, resources)),
                allow(bucket.grants(), Reach.BUCKET, resources));
    }

    /** Denies the roles that the bucket's policy admits only because they are granted another table. */
    Policy forTable(Table table, String tableArn) {
        List<String> resources = List.of(tableArn);
        Grants here = bucket.grants().plus(table.grants());
        return policy(
                Stream.of(denyPlainText(resources)),
                Stream.of(PermissionSet.values())
                        .filter(set -> !here.atLeast(set).equals(allGrants.atLeast(set)))
                        .map(set -> denyWithout(set, here, Reach.TABLE, resources)),
                allow(table.grants(), Reach.TABLE, resources));
    }

    /** The account may manage the key, so that it is never orphaned, but may not use it. */
    Policy forKey() {
        PolicyStatement administration = PolicyStatement.allow(
                        "AllowKeyAdministration", "kms", KEY_ADMINISTRATION, THIS_KEY)
                .toArns(List.of(deployer.target().iamArn("root")));
        return Policy.of(Stream.concat(Stream.of(administration), keyGrants().stream()));
    }

    /** What any key of this bucket must allow. S3 Tables calls DescribeKey in the name of whoever creates a table. */
    List<PolicyStatement> keyGrants() {
        PolicyStatement maintenance = PolicyStatement.allow(
                        "AllowTableMaintenance", PermissionSet.KEY_ACTIONS, THIS_KEY)
                .toService(MAINTENANCE)
                .onlyIf("StringLike", "kms:EncryptionContext:aws:s3:arn", List.of(arn + "/*"));
        List<String> use = Stream.concat(PermissionSet.KEY_ACTIONS.stream(), Stream.of("kms:DescribeKey"))
                .toList();
        return Stream.concat(
                        Stream.of(maintenance),
                        withDeployer(allGrants.atLeast(PermissionSet.READER)).allow("AllowKeyUse", use, THIS_KEY))
                .toList();
    }

    private Stream<PolicyStatement> allow(Grants grants, Reach reach, List<String> resources) {
        return Stream.of(PermissionSet.values())
                .flatMap(set -> Principals.of(grants.exactly(set), deployer.target(), resolver)
                        .allow("Allow" + plural(set), set.actions(reach), resources));
    }

    /** Denies a set's own actions to the roles that lack it. A role that is not even a reader is denied everything. */
    private PolicyStatement denyWithout(PermissionSet set, Grants grants, Reach reach, List<String> resources) {
        return withDeployer(grants.atLeast(set))
                .denyOthers(
                        "DenyAllBut" + plural(set),
                        set == PermissionSet.READER ? EVERYTHING : set.addedActions(reach),
                        resources)
                .onlyIf("StringNotEquals", "aws:PrincipalServiceName", List.of(MAINTENANCE));
    }

    private Principals withDeployer(Set<RoleReference> roles) {
        Set<RoleReference> all = new HashSet<>(roles);
        all.add(new RoleReference(RoleReference.Kind.ARN, deployer.roleArn(), false));
        return Principals.of(all, deployer.target(), resolver);
    }

    private static PolicyStatement denyPlainText(List<String> resources) {
        return PolicyStatement.deny("DenyWithoutTls", EVERYTHING, resources)
                .onlyIf("Bool", "aws:SecureTransport", List.of("false"));
    }

    private static Policy policy(
            Stream<PolicyStatement> always, Stream<PolicyStatement> denials, Stream<PolicyStatement> grants) {
        return Policy.of(Stream.of(always, denials, grants).flatMap(statements -> statements));
    }

    private static String plural(PermissionSet set) {
        return StringUtils.capitalize(set.label()) + "s";
    }
}
