package io.bucketscope.admin.tablebucket;

import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Configurations, and the calls that take one. */
public final class Samples {

    public static final String ROLES = "arn:aws:iam::111122223333:role/";
    public static final String DEPLOYER = ROLES + "deployer";
    public static final String BROUGHT_KEY = "arn:aws:kms:us-east-1:111122223333:key/brought";

    /** Every way of naming a role, every type and every transform. */
    public static final String ESTATE = """
   roles:
     Owner:
       - arn: arn:{{partition}}:iam::{{account}}:role/owner
     Loader:
       - name: loader
       - id: ssm:/roles/etl/id
     Analyst:
       - arn: ssm:/roles/{{region}}/analyst
       - id: AROAANALYST0000000001
       - {name: Readers, sso: true}
       - id: generated-role-id:intern
     Auditor:
       - arn: arn:aws:iam::444455556666:role/auditor
   accessPolicies:
     Staff:
       ReadWriteSuperRoles: [Owner]
       ReadWriteRoles: [Loader]
       ReadRoles: [Analyst, Loader]
     Audit:
       ReadRoles: [Auditor]
     Corrections:
       ReadWriteRoles: [Analyst]
   tableBuckets:
     sales:
       accessPolicies: [Staff]
       maintenance:
         compaction: {targetFileSizeMB: 128}
         snapshots: {enabled: false}
         removeUnreferenced: {enabled: true, afterDays: 5, keepNonCurrentDays: 9}
       namespaces:
         shop:
           tables:
             orders:
               accessPolicies: [Audit]
               columns:
                 id: {type: long, required: true}
                 placed: {type: timestamptz}
                 total: {type: "decimal(10, 2)"}
               partitions:
                 placed: {transform: day}
                 id: {transform: bucket, numBuckets: 8}
               sortBy:
                 total: {direction: DESC, nullOrder: nulls-last}
             refunds:
               accessPolicies: [Corrections]
               columns:
                 id: {type: uuid}
     archive:
       accessPolicies: []
       kmsKeyArn: arn:{{partition}}:kms:{{region}}:{{account}}:key/brought
       namespaces:
         old:
           tables:
             everything:
               columns:
                 on: {type: boolean}
                 small: {type: int}
                 ratio: {type: float}
                 exact: {type: double}
                 born: {type: date}
                 born_year: {type: date}
                 opens: {type: time}
                 seen: {type: timestamp}
                 name: {type: string}
                 hash: {type: "fixed[16]"}
                 blob: {type: binary}
               partitions:
                 on: {transform: identity}
                 born: {transform: year}
                 born_year: {transform: month}
                 seen: {transform: hour}
                 name: {transform: truncate, width: 3}
   """;

    /** The same, with the brought key's ARN in an SSM parameter. */
    public static final String ESTATE_WITH_KEY_IN_SSM =
            ESTATE.replaceFirst("kmsKeyArn: .*", "kmsKeyArn: ssm:/keys/{{region}}/archive");

    private Samples() {}

    /** The bucket {@code sales}, whose namespace {@code shop} has these tables, in YAML's flow style. */
    public static String withTables(String tables) {
        return "{roles: {}, tableBuckets: {sales: {accessPolicies: [], namespaces: {shop: {tables: {" + tables
                + "}}}}}}";
    }

    public static Client yaml(Client client) {
        return client.with("Content-Type", "application/yaml");
    }

    public static Reply template(Client client, String configuration) {
        return yaml(client)
                .send(
                        "POST",
                        "/v1/table-buckets/template",
                        configuration,
                        "account",
                        "111122223333",
                        "region",
                        "us-east-1",
                        "deploymentRoleArn",
                        DEPLOYER);
    }

    public static Reply template(String configuration) {
        return template(RunningService.demo().owner(), configuration);
    }

    /** @param type what follows {@code AWS::} */
    public static JsonNode resource(JsonNode template, String type, String subject) {
        return template.required("Resources")
                .valueStream()
                .filter(resource -> resource.get("Type").asString().equals("AWS::" + type)
                        && resource.at("/Metadata/Subject").asString("").equals(subject))
                .findFirst()
                .orElseThrow();
    }

    /** Each column as {@code name=id}. */
    public static List<String> fieldIds(JsonNode template, String table) {
        return resource(template, "S3Tables::Table", table)
                .at("/Properties/IcebergMetadata/IcebergSchema/SchemaFieldList")
                .valueStream()
                .map(field -> field.get("Name").asString() + "=" + field.get("Id"))
                .toList();
    }

    public static List<String> faultPaths(Reply reply) {
        return reply.isProblem(400, "invalid-body").json().required("faults").findValuesAsString("path");
    }

    /** JSON from text that has single quotes in place of double ones. */
    public static JsonNode json(String text) {
        return JsonMapper.shared().readTree(text.replace('\'', '"'));
    }
}
