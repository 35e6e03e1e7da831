package io.bucketscope.truth;

import static io.bucketscope.truth.Rows.row;

import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.Versioning;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What S3 would do to a simulated bucket under a rule, which is read from its JSON as S3 would read it. */
record LifecycleTruth(SimulatedBucket bucket, JsonNode rule, Instant now) {

    private static final Map<String, String> SOURCES = Map.of(
            "STANDARD_IA", "STANDARD",
            "INTELLIGENT_TIERING", "STANDARD|STANDARD_IA",
            "ONEZONE_IA", "STANDARD|STANDARD_IA|INTELLIGENT_TIERING",
            "GLACIER_IR", "STANDARD|STANDARD_IA|INTELLIGENT_TIERING",
            "GLACIER", "(?!GLACIER$|DEEP_ARCHIVE).*",
            "DEEP_ARCHIVE", "(?!DEEP_ARCHIVE).*");

    static final List<String> TARGETS = SOURCES.keySet().stream().sorted().toList();

    private static final Map<String, Double> A_THOUSAND_MOVES =
            Map.of("GLACIER_IR", 0.02, "GLACIER", 0.03, "DEEP_ARCHIVE", 0.05);
    private static final Map<String, Integer> MINIMUM_DAYS =
            Map.of("STANDARD_IA", 30, "ONEZONE_IA", 30, "GLACIER_IR", 90, "GLACIER", 90, "DEEP_ARCHIVE", 180);

    JsonNode preview() {
        String target = rule.findPath("StorageClass").asString("");
        boolean filtersBySize = rule.get("Filter").toString().contains("ObjectSize");
        List<Version> due = bucket.versions().stream()
                .filter(version -> !version.isMarker() && matches(version) && isDue(version))
                .toList();
        List<Version> eligible = due.stream()
                .filter(version -> version.content().storageClass().matches(SOURCES.getOrDefault(target, ".*")))
                .toList();
        List<Version> affected = eligible.stream()
                .filter(version -> target.isEmpty() || filtersBySize || version.size() >= 128 << 10)
                .toList();
        List<Version> leaving = affected.stream()
                .filter(version -> !rule.has("Expiration") || isDeletedByExpiry(version))
                .toList();
        double saving = Bill.monthly(leaving)
                - (target.isEmpty()
                        ? 0
                        : affected.stream()
                                .mapToDouble(version ->
                                        Bill.monthly(version.content().inClass(target)))
                                .sum());
        double moves = target.isEmpty() ? 0 : affected.size() * A_THOUSAND_MOVES.getOrDefault(target, 0.01) / 1000;
        double mostEarly = leaving.stream()
                .mapToDouble(version -> earlyDeletion(version, 0))
                .sum();
        double early = leaving.stream()
                .mapToDouble(version -> earlyDeletion(version, age(version)))
                .sum();
        long unknownTier = leaving.stream()
                .filter(version -> version.size() >= 128 << 10)
                .filter(version ->
                        List.of(target, version.content().storageClass()).contains("INTELLIGENT_TIERING"))
                .count();
        return row(
                "objects",
                affected.size(),
                "bytes",
                affected.stream().mapToLong(Version::size).sum(),
                "monthlySavingUsd",
                unknownTier > 0 ? null : saving,
                "transitionCostUsd",
                moves,
                "earlyDeletionCostUsd",
                early,
                "maxEarlyDeletionCostUsd",
                mostEarly,
                "breakEvenMonths",
                unknownTier == 0 && saving > 1e-12 ? Math.round((moves + early) / saving * 100) / 100.0 : null,
                "maxBreakEvenMonths",
                unknownTier == 0 && saving > 1e-12 ? Math.round((moves + mostEarly) / saving * 100) / 100.0 : null,
                "tooSmallObjects",
                eligible.size() - affected.size(),
                "ineligibleObjects",
                due.size() - eligible.size(),
                "unknownTierObjects",
                unknownTier,
                "rule",
                rule);
    }

    private boolean matches(Version version) {
        JsonNode filter = rule.get("Filter").has("And") ? rule.at("/Filter/And") : rule.get("Filter");
        Stream<JsonNode> tags = filter.has("Tag")
                ? Stream.of(filter.get("Tag"))
                : filter.path("Tags").valueStream();
        return version.key().startsWith(filter.path("Prefix").asString(""))
                && version.size() > filter.path("ObjectSizeGreaterThan").asLong(-1)
                && version.size() < filter.path("ObjectSizeLessThan").asLong(Long.MAX_VALUE)
                && tags.allMatch(tag -> tag.get("Value")
                        .asString()
                        .equals(version.content().tags().get(tag.get("Key").asString())));
    }

    private boolean isDue(Version version) {
        List<Version> ofKey = bucket.versionsOf(version.key());
        int newer = ofKey.size() - 1 - ofKey.indexOf(version);
        if (rule.has("Expiration") || rule.has("Transitions")) {
            return newer == 0 && hasPassed(version.lastModified(), "Days");
        }
        return newer > rule.findPath("NewerNoncurrentVersions").asInt(0)
                && hasPassed(ofKey.get(ofKey.size() - newer).lastModified(), "NoncurrentDays");
    }

    private boolean hasPassed(Instant start, String days) {
        Instant nextMidnight =
                start.plus(Duration.ofDays(rule.findValue(days).asLong() + 1)).truncatedTo(ChronoUnit.DAYS);
        return !nextMidnight.isAfter(now);
    }

    private boolean isDeletedByExpiry(Version version) {
        return bucket.versioning() != Versioning.ENABLED && version.id() == null;
    }

    private long age(Version version) {
        return ChronoUnit.DAYS.between(version.lastModified().truncatedTo(ChronoUnit.DAYS), now);
    }

    private static double earlyDeletion(Version version, long daysInClass) {
        return Bill.monthly(version.content())
                * Math.max(0, MINIMUM_DAYS.getOrDefault(version.content().storageClass(), 0) - daysInClass)
                / 30;
    }
}
