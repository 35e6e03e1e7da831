package io.bucketscope.admin.tablebucket.template;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.bucketscope.admin.iam.Policy;
import io.bucketscope.admin.iam.PolicyStatement;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.admin.tablebucket.configuration.KeyReference;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.Table;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.TableBucket;
import io.bucketscope.admin.tablebucket.configuration.RoleReference;
import io.bucketscope.admin.tablebucket.configuration.Target;
import io.bucketscope.base.problem.Fault;
import io.bucketscope.base.problem.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the CloudFormation template of one configuration. */
public final class TemplateWriter {

    /** The path of the SSM parameters through which other stacks find what this one made. */
    private static final String EXPORTS = "/bucketscope/table-buckets/";

    private static final int MOST_RESOURCES = 500;
    private static final int MOST_PARAMETERS = 200;
    private static final int LONGEST_POLICY = 20_480;
    private static final int LARGEST_TEMPLATE = 1_000_000;

    private final Deployer deployer;
    private final Map<String, TableSchema> deployed;
    private final Map<String, SsmParameter> parameters = new TreeMap<>();
    private final Map<String, Resource> resources = new LinkedHashMap<>();
    private final List<BroughtKey> broughtKeys = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();

    private record Body(
            @JsonProperty("AWSTemplateFormatVersion") String version,
            String description,
            Map<String, Notes> metadata,
            Map<String, SsmParameter> parameters,
            Map<String, Resource> resources) {}

    private record Notes(int format, String deploymentRole, List<String> warnings, List<BroughtKey> broughtKeys) {}

    /** A customer's own key. The stack cannot change its policy, so the template lists the statements that it needs. */
    private record BroughtKey(String keyArn, List<PolicyStatement> keyPolicyNeeds) {}

    /** CloudFormation reads it anew for each change set. */
    private record SsmParameter(
            String type, @JsonProperty("Default") String name) {}

    private record Resource(
            String type,
            @Nullable String deletionPolicy,
            @Nullable String updateReplacePolicy,
            List<String> dependsOn,
            Map<String, String> metadata,
            ResourceProperties properties) {}

    private TemplateWriter(Deployer deployer, Map<String, TableSchema> deployed) {
        this.deployer = deployer;
        this.deployed = deployed;
    }

    /** @param deployed the schemas whose field ids are kept, by qualified name */
    public static Template write(
            ModuleConfiguration configuration, Deployer deployer, Map<String, TableSchema> deployed) {
        return new TemplateWriter(deployer, deployed).template(configuration);
    }

    private Template template(ModuleConfiguration configuration) {
        configuration.buckets().forEach(this::bucket);
        if (!faults.isEmpty()) {
            throw Problem.invalidBody(faults);
        }
        if (parameters.size() > MOST_PARAMETERS) {
            throw tooMuch("over " + MOST_PARAMETERS + " SSM parameters for roles and keys");
        }
        Notes notes = new Notes(Template.FORMAT, deployer.roleArn(), configuration.warnings(), broughtKeys);
        Template template = new Template(TemplateJson.write(new Body(
                "2010-09-09",
                "S3 table buckets, governed by Bucketscope.",
                Map.of(Template.MARK, notes),
                parameters,
                resources)));
        if (template.text().length() > LARGEST_TEMPLATE) {
            throw tooMuch("a template of over 1 MB");
        }
        return template;
    }

    private void bucket(TableBucket bucket) {
        String name = bucket.name();
        BucketPolicies policies = new BucketPolicies(bucket, deployer, this::resolve);
        String key = key(bucket, policies);
        String bucketId = add(
                ResourceType.BUCKET,
                name,
                new ResourceProperties.Bucket(
                        name,
                        new ResourceProperties.Encryption("aws:kms", key),
                        bucket.maintenance().removeUnreferenced()));
        // Written out, since with Fn::GetAtt any change to the bucket would show each table as possibly replaced.
        String arn = deployer.target().bucket(name).toString();
        Policy policy = policies.forBucket();
        // A table's policy needs no check: it has fewer statements, and no role that the bucket's lacks.
        if (TemplateJson.MAPPER.writeValueAsString(policy).length() > LONGEST_POLICY) {
            faults.add(new Fault(
                    "tableBuckets." + name, null, "grants so many roles that its policy is over S3's limit of 20 KB"));
        }
        String policyId =
                add(ResourceType.BUCKET_POLICY, name, new ResourceProperties.BucketPolicy(arn, policy), bucketId);
        export(name, "arn", attribute(bucketId, "TableBucketARN"));
        export(name, "name", name);
        export(name, "kms-key-arn", key);
        for (String namespace : bucket.namespaces()) {
            // Depends on the policy, so that nothing is created in an unprotected bucket.
            add(
                    ResourceType.NAMESPACE,
                    bucket.qualify(namespace),
                    new ResourceProperties.Namespace(arn, namespace),
                    policyId);
            export(name + "/namespaces/" + namespace, "name", namespace);
        }
        bucket.tables().forEach(table -> table(bucket, arn, table, policies));
    }

    private String key(TableBucket bucket, BucketPolicies policies) {
        KeyReference key = bucket.key();
        if (key == null) {
            String description = "Encrypts the table bucket " + bucket.name() + ".";
            String keyId = add(
                    ResourceType.KEY, bucket.name(), new ResourceProperties.Key(description, true, policies.forKey()));
            return attribute(keyId, "Arn");
        }
        Target target = deployer.target();
        String brought = target.fill(key.value());
        if (key.inSsm()) {
            broughtKeys.add(new BroughtKey("ssm:" + brought, policies.keyGrants()));
            return parameter("Key", brought);
        }
        if (!brought.startsWith(target.fill("arn:{{partition}}:kms:{{region}}:"))) {
            faults.add(new Fault(
                    "tableBuckets." + bucket.name() + ".kmsKeyArn",
                    null,
                    "must be a key in the bucket's own Region, " + target.region()));
        }
        broughtKeys.add(new BroughtKey(brought, policies.keyGrants()));
        return brought;
    }

    private void table(TableBucket bucket, String bucketArn, Table table, BucketPolicies policies) {
        String name = table.qualifiedName();
        TableSchema schema = table.schema().keepingIdsOf(deployed.getOrDefault(name, table.schema()));
        ResourceProperties properties = new ResourceProperties.Table(
                bucketArn,
                table.namespace(),
                table.name(),
                "ICEBERG",
                IcebergMetadata.of(schema),
                bucket.maintenance().compaction(),
                bucket.maintenance().snapshots());
        String namespaceId = ResourceType.NAMESPACE.logicalId(bucket.qualify(table.namespace()));
        String arn = attribute(add(ResourceType.TABLE, name, properties, namespaceId), "TableARN");
        add(ResourceType.TABLE_POLICY, name, new ResourceProperties.TablePolicy(arn, policies.forTable(table, arn)));
        export("%s/namespaces/%s/tables/%s".formatted(bucket.name(), table.namespace(), table.name()), "arn", arn);
    }

    private void export(String path, String field, String value) {
        String name = path + "/" + field;
        add(ResourceType.EXPORT, name, new ResourceProperties.Export(EXPORTS + name, "String", value));
    }

    /** Returns the logical id. */
    private String add(ResourceType type, String name, ResourceProperties properties, String... dependsOn) {
        if (resources.size() == MOST_RESOURCES) {
            throw tooMuch("over " + MOST_RESOURCES + " resources, three for each table");
        }
        String id = type.logicalId(name);
        String retention = type.isRetained() ? Template.RETAIN : null;
        resources.put(
                id,
                new Resource(
                        type.typeName(),
                        retention,
                        retention,
                        List.of(dependsOn),
                        type == ResourceType.EXPORT ? Map.of() : Map.of(Template.SUBJECT, name),
                        properties));
        return id;
    }

    private String resolve(RoleReference role) {
        String value = deployer.target().fill(role.value());
        return role.inSsm() ? parameter("Role", value) : value;
    }

    /** Returns the variable that will hold the SSM parameter's value. */
    private String parameter(String kind, String name) {
        String id = LogicalIds.of(kind, name);
        parameters.put(id, new SsmParameter("AWS::SSM::Parameter::Value<String>", name));
        return TemplateJson.variable(id);
    }

    private static String attribute(String logicalId, String name) {
        return TemplateJson.variable(logicalId + "." + name);
    }

    private static Problem tooMuch(String what) {
        return Problem.invalidBody(List.of(
                        new Fault("tableBuckets", null, "needs " + what + ", which is more than CloudFormation takes")))
                .withFix("Deploy the buckets as separate stacks.");
    }
}
