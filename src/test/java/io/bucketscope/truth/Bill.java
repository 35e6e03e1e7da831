package io.bucketscope.truth;

import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.Version;
import java.util.List;
import java.util.Map;

/** What S3 charges in us-east-1, worked out object by object and apart from the service's own tables. */
final class Bill {

    private static final Map<String, Double> A_GIB_MONTH = Map.of(
            "STANDARD",
            0.023,
            "REDUCED_REDUNDANCY",
            0.024,
            "INTELLIGENT_TIERING",
            0.023,
            "STANDARD_IA",
            0.0125,
            "ONEZONE_IA",
            0.01,
            "GLACIER_IR",
            0.004,
            "GLACIER",
            0.0036,
            "DEEP_ARCHIVE",
            0.00099);

    static final List<String> CLASSES = A_GIB_MONTH.keySet().stream().sorted().toList();

    private Bill() {}

    static double monthly(List<Version> versions) {
        return versions.stream()
                .filter(version -> !version.isMarker())
                .mapToDouble(version -> monthly(version.content()))
                .sum();
    }

    /** With every object that can change its tier in the deepest one. */
    static double least(List<Version> versions) {
        double tiered = versions.stream()
                .filter(version ->
                        !version.isMarker() && version.content().storageClass().equals("INTELLIGENT_TIERING"))
                .mapToDouble(Version::size)
                .filter(size -> size >= 128 << 10)
                .sum();
        return monthly(versions) - tiered * (0.023 - 0.00099) / (1 << 30);
    }

    static double monthly(Content object) {
        double price = A_GIB_MONTH.get(object.storageClass());
        double byteDollars = switch (object.storageClass()) {
            case "STANDARD_IA", "ONEZONE_IA", "GLACIER_IR" -> Math.max(object.size(), 128 << 10) * price;
            case "GLACIER", "DEEP_ARCHIVE" ->
                (object.size() + (32 << 10)) * price + (8 << 10) * A_GIB_MONTH.get("STANDARD");
            default -> object.size() * price;
        };
        return byteDollars / (1 << 30);
    }
}
