package io.bucketscope.admin.setup;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.GlueTables;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The account and Regions that a policy is written for. What is not known is a placeholder in angle brackets. */
record Deployment(String partition, String account, List<Site> sites) {

    static final String WORKGROUP = "<workgroup>";

    /** @param results null for managed results */
    record Site(
            String region,
            String workgroup,
            @Nullable String results,
            @Nullable String resultsKey) {

        static Site unread(String region, String workgroup) {
            return new Site(region, workgroup, "s3://<results bucket>/<prefix>/", "<results key id>");
        }
    }

    /** Each of the resources in each Region. */
    List<String> regional(String service, String... resources) {
        return regional(service, List.of(resources));
    }

    List<String> regional(String service, List<String> resources) {
        return sites.stream()
                .flatMap(site -> resources.stream().map(resource -> arn(service, site, resource)))
                .toList();
    }

    String arn(String service, Site site, String resource) {
        return Arns.of(partition, service, site.region(), account, resource);
    }

    List<String> glueResources(List<String> tableBuckets) {
        return regional(
                "glue",
                tableBuckets.stream()
                        .flatMap(name -> GlueTables.resourcesOf(name).stream())
                        .toList());
    }

    String role(String name) {
        return Arns.of(partition, "iam", "", account, "role/" + name);
    }

    List<String> s3TablesResources(List<String> tableBuckets) {
        return regional(
                "s3tables",
                tableBuckets.stream()
                        .flatMap(name -> Stream.of("bucket/" + name, "bucket/" + name + "/table/*"))
                        .toList());
    }

    String s3(String path) {
        return Arns.of(partition, "s3", "", "", path);
    }
}
