package io.bucketscope.admin.setup;

import io.bucketscope.backend.aws.Arns;
import io.bucketscope.backend.aws.GlueTables;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The account and Regions that a policy is written for. What is not known is a placeholder in angle brackets. */
record Installation(String partition, String account, List<Site> sites) {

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
        return sites.stream()
                .flatMap(site -> Stream.of(resources).map(resource -> arn(service, site, resource)))
                .toList();
    }

    List<String> regional(String service, Stream<String> resources) {
        return regional(service, resources.toArray(String[]::new));
    }

    String arn(String service, Site site, String resource) {
        return Arns.of(partition, service, site.region(), account, resource);
    }

    List<String> glueResources(List<String> tableBuckets) {
        return regional("glue", tableBuckets.stream().flatMap(name -> GlueTables.resourcesOf(name).stream()));
    }

    String role(String name) {
        return Arns.of(partition, "iam", "", account, "role/" + name);
    }

    List<String> s3TablesResources(List<String> tableBuckets) {
        return regional(
                "s3tables",
                tableBuckets.stream().flatMap(name -> Stream.of("bucket/" + name, "bucket/" + name + "/table/*")));
    }

    List<String> s3(Stream<String> paths) {
        return paths.map(path -> Arns.of(partition, "s3", "", "", path)).toList();
    }
}
