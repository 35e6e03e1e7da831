package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.IcebergType;
import io.bucketscope.admin.tablebucket.Names;
import io.bucketscope.admin.tablebucket.PermissionSet;
import io.bucketscope.admin.tablebucket.SchemaReader;
import io.bucketscope.admin.tablebucket.TableSchema;
import io.bucketscope.admin.tablebucket.Value;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.Table;
import io.bucketscope.admin.tablebucket.configuration.ModuleConfiguration.TableBucket;
import io.bucketscope.base.parameter.BadValue;
import io.bucketscope.base.parameter.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the roles first, then the access policies that name roles, then the buckets that name policies. */
public final class ConfigurationReader {

    /** The limit on roles, references to roles, access policies and buckets. A stack takes 200 parameters, and a role may need one. */
    private static final int MOST_ENTRIES = 200;

    /** The limit on a bucket's namespaces, and on all tables together. A stack holds 500 resources. */
    private static final int MOST_CONTENTS = 500;

    private static final Format<String> LABEL =
            Format.matching("[\\w +=,.@/:-]{1,128}", "1 to 128 ASCII letters, digits, spaces and _+=,.@/:-");
    private static final SchemaReader SCHEMA = new SchemaReader(Names.COLUMN, IcebergType.FORMAT);

    private final Map<String, List<RoleReference>> roles = new HashMap<>();
    private final Map<String, Grants> policies = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private int tableCount;

    private ConfigurationReader() {}

    public static ModuleConfiguration read(Value root) {
        return new ConfigurationReader().configuration(root);
    }

    private ModuleConfiguration configuration(Value root) {
        if (!root.required().isPresent()) {
            return new ModuleConfiguration(List.of(), List.of());
        }
        root.only("roles", "accessPolicies", "tableBuckets", "nag_suppressions");
        // These silence cdk-nag, which the accelerator runs and Bucketscope does not.
        root.get("nag_suppressions").only("by_path").get("by_path").items();
        readRoles(root.get("roles").required());
        root.get("accessPolicies")
                .entries(0, MOST_ENTRIES)
                .forEach(policy -> policies.put(policy.checkedKey(LABEL), policy(policy)));
        List<TableBucket> buckets = root.get("tableBuckets").required().entries(1, MOST_ENTRIES).stream()
                .map(this::bucket)
                .toList();
        return new ModuleConfiguration(buckets, List.copyOf(warnings));
    }

    private void readRoles(Value declared) {
        int references = 0;
        for (Value role : declared.entries(0, MOST_ENTRIES)) {
            List<Value> entries = role.required().items();
            references += entries.size();
            roles.put(
                    role.checkedKey(LABEL),
                    references > MOST_ENTRIES
                            ? List.of()
                            : entries.stream()
                                    .flatMap(entry -> RoleReference.read(entry, warnings::add).stream())
                                    .toList());
        }
        if (references > MOST_ENTRIES) {
            declared.fault("has %d references to roles, and may have %d".formatted(references, MOST_ENTRIES));
        }
    }

    private Grants policy(Value policy) {
        policy.only("ReadRoles", "ReadWriteRoles", "ReadWriteSuperRoles");
        return tier(policy.get("ReadRoles"), PermissionSet.READER)
                .plus(tier(policy.get("ReadWriteRoles"), PermissionSet.WRITER))
                .plus(tier(policy.get("ReadWriteSuperRoles"), PermissionSet.ADMIN));
    }

    private Grants tier(Value names, PermissionSet set) {
        return Grants.of(lookUp(names, roles, "roles").flatMap(List::stream).toList(), set);
    }

    private Grants grants(Value names) {
        return lookUp(names, policies, "accessPolicies").reduce(Grants.NONE, Grants::plus);
    }

    private TableBucket bucket(Value bucket) {
        String name = bucket.only("accessPolicies", "kmsKeyArn", "maintenance", "namespaces")
                .checkedKey(Names.OwnBucket.FORMAT);
        List<String> namespaces = new ArrayList<>();
        List<Table> tables = new ArrayList<>();
        for (Value namespace : bucket.get("namespaces").required().entries(1, MOST_CONTENTS)) {
            namespaces.add(namespace.only("tables").checkedKey(Names.OwnNamespace.FORMAT));
            for (Value table : namespace.get("tables").required().entries(0, MOST_CONTENTS)) {
                if (++tableCount > MOST_CONTENTS) {
                    bucket.fault("takes the configuration past " + MOST_CONTENTS + " tables");
                    break;
                }
                tables.add(table(name, namespace.key(), table));
            }
        }
        return new TableBucket(
                name,
                grants(bucket.get("accessPolicies").required()),
                bucket.get("kmsKeyArn").as(KeyReference.FORMAT).orElse(null),
                Maintenance.read(bucket.get("maintenance")),
                namespaces,
                tables);
    }

    private Table table(String bucket, String namespace, Value table) {
        String name =
                table.only("columns", "partitions", "sortBy", "accessPolicies").checkedKey(Names.TableName.FORMAT);
        TableSchema schema = SCHEMA.read(table);
        if (schema.columns().stream()
                .anyMatch(column -> !column.name().equals(column.name().toLowerCase(Locale.ROOT)))) {
            warnings.add(
                    table.path() + " has a column with a capital letter, so Glue and Athena will not show the table.");
        }
        return new Table(bucket, namespace, name, schema, grants(table.get("accessPolicies")));
    }

    private static <T> Stream<T> lookUp(Value names, Map<String, T> declared, String section) {
        Format<String> known = Format.of(name -> {
            if (!declared.containsKey(name)) {
                throw new BadValue("is not declared under " + section);
            }
            return name;
        });
        return names.items().stream()
                .flatMap(name -> name.required().as(known).stream())
                .distinct()
                .map(declared::get);
    }
}
