package io.bucketscope.backend.demo;

import static java.util.Map.entry;

import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.backend.demo.simulator.SimulatedBucket;
import io.bucketscope.backend.demo.simulator.Version;
import io.bucketscope.core.catalog.LensTables;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What Storage Lens would report of a demo bucket for one day. Storage is counted; requests are made up in proportion to it. */
record LensReport(String bucket, Instant day, Map<Group, Totals> groups, Predicate<String> isUnread) {

    private static final int PREFIX_DEPTH = 2;

    /** @param prefix empty for the whole bucket */
    record Group(String prefix, String storageClass) {}

    static final class Totals {
        long currentObjects;
        long currentBytes;
        long noncurrentObjects;
        long noncurrentBytes;
        long markers;
        long encryptedObjects;
        long encryptedBytes;
        long staleUploads;
        long staleUploadBytes;

        void add(Totals other) {
            currentObjects += other.currentObjects;
            currentBytes += other.currentBytes;
            noncurrentObjects += other.noncurrentObjects;
            noncurrentBytes += other.noncurrentBytes;
            markers += other.markers;
            encryptedObjects += other.encryptedObjects;
            encryptedBytes += other.encryptedBytes;
        }
    }

    static LensReport of(Story story, Instant day) {
        SimulatedBucket bucket = story.bucket;
        Map<Group, Totals> deepest = new HashMap<>();
        for (List<Version> ofKey : bucket.versionsByKey()) {
            for (int i = 0; i < ofKey.size(); i++) {
                Version version = ofKey.get(i);
                Content content = version.content();
                Totals totals = deepest.computeIfAbsent(
                        new Group(folderOf(version.key()), content == null ? "STANDARD" : content.storageClass()),
                        group -> new Totals());
                totals.markers += version.isMarker() ? 1 : 0;
                if (content != null && content.encryption() != null) {
                    totals.encryptedObjects++;
                    totals.encryptedBytes += content.size();
                }
                if (i == ofKey.size() - 1) {
                    totals.currentObjects++;
                    totals.currentBytes += version.size();
                } else {
                    totals.noncurrentObjects++;
                    totals.noncurrentBytes += version.size();
                }
            }
        }
        Map<Group, Totals> groups = new HashMap<>();
        deepest.forEach((group, totals) -> Stream.of("", group.prefix().replaceFirst("/.*", ""), group.prefix())
                .distinct()
                .forEach(prefix -> groups.computeIfAbsent(
                                new Group(prefix, group.storageClass()), parent -> new Totals())
                        .add(totals)));
        Totals standard = groups.computeIfAbsent(new Group("", "STANDARD"), group -> new Totals());
        for (long size : story.abandonedUploads()) {
            standard.staleUploads++;
            standard.staleUploadBytes += size;
        }
        return new LensReport(bucket.name(), day, groups, story::isUnread);
    }

    Stream<Map<String, Object>> storage() {
        return groups.entrySet().stream().map(group -> {
            Totals totals = group.getValue();
            return row(
                    group.getKey(),
                    Map.ofEntries(
                            entry(
                                    "object_count",
                                    totals.currentObjects + totals.noncurrentObjects + totals.staleUploads),
                            entry(
                                    "storage_bytes",
                                    totals.currentBytes + totals.noncurrentBytes + totals.staleUploadBytes),
                            entry("current_version_object_count", totals.currentObjects),
                            entry("current_version_storage_bytes", totals.currentBytes),
                            entry("non_current_version_object_count", totals.noncurrentObjects),
                            entry("non_current_version_storage_bytes", totals.noncurrentBytes),
                            entry("delete_marker_object_count", totals.markers),
                            entry("delete_marker_storage_bytes", 0L),
                            entry("encrypted_object_count", totals.encryptedObjects + totals.staleUploads),
                            entry("encrypted_storage_bytes", totals.encryptedBytes + totals.staleUploadBytes),
                            entry("incomplete_mpu_object_count", totals.staleUploads),
                            entry("incomplete_mpu_storage_bytes", totals.staleUploadBytes),
                            entry("incomplete_mpu_object_older_than_7_days_count", totals.staleUploads),
                            entry("incomplete_mpu_storage_older_than_7_days_bytes", totals.staleUploadBytes)));
        });
    }

    Stream<Map<String, Object>> activity() {
        double busyness = 0.7 + 0.6 * new Random(day.hashCode() ^ bucket.hashCode()).nextDouble();
        return groups.entrySet().stream()
                .filter(group -> !isUnread.test(group.getKey().prefix()))
                .map(group -> {
                    double reads = busyness
                            * (group.getKey().storageClass().matches("STANDARD|INTELLIGENT_TIERING") ? 3 : 0.02);
                    Totals totals = group.getValue();
                    long gets = Math.round(reads * totals.currentObjects);
                    return row(
                            group.getKey(),
                            Map.of(
                                    "all_request_count",
                                    gets + gets / 200 + gets / 2000,
                                    "get_request_count",
                                    gets,
                                    "put_request_count",
                                    gets / 200,
                                    "delete_request_count",
                                    gets / 2000,
                                    "downloaded_bytes",
                                    Math.round(reads * totals.currentBytes / 10),
                                    "uploaded_bytes",
                                    Math.round(reads * totals.currentBytes / 200),
                                    "error_4xx_count",
                                    gets / 300,
                                    "error_5xx_count",
                                    gets / 40_000));
                });
    }

    Map<String, Object> row(Group group, Map<String, Long> metrics) {
        Map<String, Object> row = new HashMap<>(metrics);
        row.putAll(Map.of(
                "version_number",
                "V_1",
                "configuration_id",
                LensTables.EXAMPLE,
                "report_time",
                day,
                "aws_account_id",
                "111122223333",
                "aws_region",
                DemoBuckets.REGION,
                "storage_class",
                group.storageClass(),
                "record_type",
                group.prefix().isEmpty() ? "BUCKET" : "PREFIX",
                "bucket_name",
                bucket));
        if (!group.prefix().isEmpty()) {
            row.put("record_value", group.prefix());
        }
        return row;
    }

    private static String folderOf(String key) {
        int end = 0;
        for (int level = 0, slash = key.indexOf('/');
                level < PREFIX_DEPTH && slash >= 0;
                level++, slash = key.indexOf('/', slash + 1)) {
            end = slash;
        }
        return key.substring(0, end);
    }
}
