package io.bucketscope.admin.tablebucket.configuration;

import static java.util.stream.Collectors.toMap;

import io.bucketscope.admin.tablebucket.TableSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Table buckets as they should be, with access policies resolved to roles.
 *
 * @param warnings what was accepted but will not work as its author may expect
 */
public record ModuleConfiguration(List<TableBucket> buckets, List<String> warnings) {

    public static final String DESCRIPTION =
            "A configuration of the S3 Tables module of AWS's Modern Data Architecture Accelerator, as YAML or JSON.";

    public static final String EXAMPLE = """
   roles:
     Analyst:
       - name: analyst
   accessPolicies:
     Reading:
       ReadRoles: [Analyst]
   tableBuckets:
     sales:
       accessPolicies: [Reading]
       namespaces:
         shop:
           tables:
             orders:
               columns:
                 id: {type: long, required: true}
                 placed_at: {type: timestamptz}
               partitions:
                 placed_at: {transform: day}
   """;

    /** @param key null if the stack is to create one */
    public record TableBucket(
            String name,
            Grants grants,
            @Nullable KeyReference key,
            Maintenance maintenance,
            List<String> namespaces,
            List<Table> tables) {

        public String qualify(String namespace) {
            return name + "." + namespace;
        }
    }

    /** @param grants in addition to the bucket's */
    public record Table(String bucket, String namespace, String name, TableSchema schema, Grants grants) {

        public String qualifiedName() {
            return String.join(".", bucket, namespace, name);
        }
    }

    public List<Table> tables() {
        return buckets.stream().flatMap(bucket -> bucket.tables().stream()).toList();
    }

    /** By each table's qualified name. */
    public Map<String, TableSchema> schemas() {
        return tables().stream()
                .collect(toMap(Table::qualifiedName, Table::schema, (first, second) -> first, LinkedHashMap::new));
    }
}
