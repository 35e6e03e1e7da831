package io.bucketscope.admin.tablebucket.configuration;

import io.bucketscope.admin.tablebucket.document.Value;
import io.bucketscope.base.parameter.Format;
import org.jspecify.annotations.Nullable;

/** What is left out stays at S3's default. The first two apply to each table, and the last to the bucket as a whole. */
public record Maintenance(
        @Nullable Compaction compaction,
        @Nullable Snapshots snapshots,
        @Nullable FileRemoval removeUnreferenced) {

    public record Compaction(boolean enabled, @Nullable Integer targetFileSizeMb) {}

    public record Snapshots(
            boolean enabled,
            @Nullable Integer minToKeep,
            @Nullable Integer maxAgeHours) {}

    public record FileRemoval(
            boolean enabled,
            @Nullable Integer afterDays,
            @Nullable Integer keepNonCurrentDays) {}

    static Maintenance read(Value block) {
        block.only("compaction", "snapshots", "removeUnreferenced");
        Value compaction = block.get("compaction").only("enabled", "targetFileSizeMB");
        Value snapshots = block.get("snapshots").only("enabled", "minToKeep", "maxAgeHours");
        Value removal = block.get("removeUnreferenced").only("enabled", "afterDays", "keepNonCurrentDays");
        return new Maintenance(
                compaction.isPresent()
                        ? new Compaction(isEnabled(compaction), number(compaction, "targetFileSizeMB", 64, 512))
                        : null,
                snapshots.isPresent()
                        ? new Snapshots(
                                isEnabled(snapshots),
                                number(snapshots, "minToKeep", 1, 100),
                                number(snapshots, "maxAgeHours", 1, 8760))
                        : null,
                removal.isPresent()
                        ? new FileRemoval(
                                isEnabled(removal),
                                number(removal, "afterDays", 1, 365),
                                number(removal, "keepNonCurrentDays", 1, 365))
                        : null);
    }

    private static boolean isEnabled(Value job) {
        return job.get("enabled").as(Format.FLAG).orElse(true);
    }

    private static @Nullable Integer number(Value job, String key, int least, int most) {
        return job.get(key).asNumber(least, most).orElse(null);
    }
}
