package io.bucketscope.standin;

import static io.bucketscope.standin.Xml.element;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** S3 Control's Storage Lens calls. A configuration is kept as the XML that was put, and replaced whole, tags included. */
public final class FakeLens {

    public static final String EXPORT =
            "<DataExport><StorageLensTableDestination><IsEnabled>true</IsEnabled></StorageLensTableDestination></DataExport>";
    public static final String FREE = "<AccountLevel><BucketLevel></BucketLevel></AccountLevel>";
    public static final String ADVANCED = """
            <AccountLevel><ActivityMetrics><IsEnabled>true</IsEnabled></ActivityMetrics><BucketLevel>\
            <ActivityMetrics><IsEnabled>true</IsEnabled></ActivityMetrics>\
            <PrefixLevel><StorageMetrics><IsEnabled>true</IsEnabled></StorageMetrics></PrefixLevel>\
            <AdvancedCostOptimizationMetrics><IsEnabled>true</IsEnabled></AdvancedCostOptimizationMetrics>\
            </BucketLevel></AccountLevel>""";

    public record Stored(String region, String xml, String tags) {}

    public final Map<String, Stored> configurations = new ConcurrentHashMap<>();

    public void add(String id, String region, String settings) {
        configurations.put(id, new Stored(region, element("Id", id) + settings + element("IsEnabled", true), null));
    }

    Operation recognise(Call call) {
        String[] path = call.path().split("/", -1);
        if (path.length == 3) {
            return Operation.xml(
                    "ListStorageLensConfigurations",
                    () -> list(call.region(), Integer.parseInt(call.parameter("nextToken", "0"))));
        }
        if (call.method().equals("PUT")) {
            return Operation.xml("PutStorageLensConfiguration", () -> {
                configurations.put(
                        path[3],
                        new Stored(
                                call.region(),
                                Xml.content(call.text(), "StorageLensConfiguration"),
                                Xml.content(call.text(), "Tags")));
                return "";
            });
        }
        Stored stored = configurations.get(path[3]);
        if (stored == null || !stored.region().equals(call.region())) {
            throw new AwsError(404, "NoSuchConfiguration", "No such configuration");
        }
        return path.length == 5
                ? Operation.xml(
                        "GetStorageLensConfigurationTagging",
                        () -> element("GetStorageLensConfigurationTaggingResult", element("Tags", stored.tags())))
                : Operation.xml("GetStorageLensConfiguration", () -> element("StorageLensConfiguration", stored.xml()));
    }

    /** One a page. */
    private String list(String region, int index) {
        List<String> ids = configurations.keySet().stream()
                .filter(id -> configurations.get(id).region().equals(region))
                .sorted()
                .toList();
        return element(
                "ListStorageLensConfigurationsResult",
                element("NextToken", index + 1 < ids.size() ? index + 1 : null)
                        + ids.stream()
                                .skip(index)
                                .limit(1)
                                .map(id -> element(
                                        "StorageLensConfiguration",
                                        element("Id", id) + element("HomeRegion", region) + element("IsEnabled", true)))
                                .collect(joining()));
    }
}
