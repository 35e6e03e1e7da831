package io.bucketscope.backend.aws;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.bucketscope.core.engine.Database;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.glue.model.Catalog;
import software.amazon.awssdk.services.glue.model.Column;
import software.amazon.awssdk.services.glue.model.PrincipalPermissions;
import software.amazon.awssdk.services.glue.model.Table;

/** S3 Tables as the Glue Data Catalog shows them, which is how Athena sees them. The methods that ask Glue block. */
public record GlueTables(AwsClients aws, String account, String region, String catalog) {

    public static final String ROOT_CATALOG = "s3tablescatalog";
    public static final String MANAGED_CATALOG = ROOT_CATALOG + "/aws-s3";
    public static final String IAM_PRINCIPALS = "IAM_ALLOWED_PRINCIPALS";

    /** The catalog that holds an Athena database. */
    public static GlueTables of(AwsClients aws, String account, Database database) {
        return new GlueTables(aws, account, database.requireLocation().region(), requireNonNull(database.catalog()));
    }

    public static String catalogOf(String tableBucket) {
        return ROOT_CATALOG + "/" + tableBucket;
    }

    /** The resource parts of the ARNs that Glue authorizes for access to a table bucket's tables. */
    public static List<String> resourcesOf(String tableBucket) {
        String catalog = catalogOf(tableBucket);
        return List.of(
                "catalog",
                "catalog/" + ROOT_CATALOG,
                "catalog/" + catalog,
                "database/" + catalog + "/*",
                "table/" + catalog + "/*/*");
    }

    public List<String> namespaces() {
        return aws.glue(region).getDatabasesPaginator(get -> get.catalogId(catalogId())).stream()
                .flatMap(page -> page.databaseList().stream())
                .map(database -> database.name())
                .toList();
    }

    public List<String> tables(String namespace) {
        return aws
                .glue(region)
                .getTablesPaginator(get -> get.catalogId(catalogId()).databaseName(namespace))
                .stream()
                .flatMap(page -> page.tableList().stream())
                .map(Table::name)
                .toList();
    }

    /** Each column's name and type, in the table's order. */
    public Map<String, String> columns(String namespace, String table) {
        return aws
                .glue(region)
                .getTable(get ->
                        get.catalogId(catalogId()).databaseName(namespace).name(table))
                .table()
                .storageDescriptor()
                .columns()
                .stream()
                .collect(toMap(Column::name, Column::type, (first, second) -> first, LinkedHashMap::new));
    }

    /** Under Lake Formation, Glue's lists leave out whatever the role has no grant on. */
    public boolean isUnderLakeFormation() {
        Catalog root = aws.glue(region)
                .getCatalog(get -> get.catalogId(account + ":" + ROOT_CATALOG))
                .catalog();
        return !defersToIam(root.createDatabaseDefaultPermissions())
                || !defersToIam(root.createTableDefaultPermissions());
    }

    /** The command with which a Lake Formation administrator lets a role read a namespace's tables. */
    public String grantOn(String namespace) {
        return ("aws lakeformation grant-permissions --region %s --principal DataLakePrincipalIdentifier=<role ARN> --permissions SELECT DESCRIBE "
                        + "--resource '{\"Table\":{\"CatalogId\":\"%s\",\"DatabaseName\":\"%s\",\"TableWildcard\":{}}}'")
                .formatted(region, catalogId(), namespace);
    }

    private static boolean defersToIam(List<PrincipalPermissions> defaults) {
        return defaults.stream()
                .anyMatch(grant -> grant.principal() != null
                        && IAM_PRINCIPALS.equals(grant.principal().dataLakePrincipalIdentifier()));
    }

    private String catalogId() {
        return account + ":" + catalog;
    }
}
