package io.bucketscope.setup;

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
        return sites.stream()
                .flatMap(site -> Stream.of(resources).map(resource -> arn(service, site, resource)))
                .toList();
    }

    String arn(String service, Site site, String resource) {
        return "arn:%s:%s:%s:%s:%s".formatted(partition, service, site.region(), account, resource);
    }

    String s3(String path) {
        return "arn:" + partition + ":s3:::" + path;
    }
}
