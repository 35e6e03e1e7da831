package io.bucketscope.admin.tablebucket.configuration;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.bucketscope.admin.tablebucket.Value;
import io.bucketscope.base.parameter.Format;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/**
 * What is left out stays at S3's default. The first two apply to each table, and the last to the bucket as a whole. The
 * nested records have CloudFormation's names and values, since they go into the template as they are.
 */
public record Maintenance(
        @Nullable Compaction compaction,
        @Nullable Snapshots snapshots,
        @Nullable FileRemoval removeUnreferenced) {

    public record Compaction(
            String status,
            @JsonProperty("TargetFileSizeMB") @Nullable Integer targetFileSize) {}

    public record Snapshots(
            String status,
            @Nullable Integer minSnapshotsToKeep,
            @Nullable Integer maxSnapshotAgeHours) {}

    /** Its status is capitalized, unlike the others'. */
    public record FileRemoval(
            String status,
            @Nullable Integer unreferencedDays,
            @Nullable Integer noncurrentDays) {}

    static Maintenance read(Value block) {
        block.only("compaction", "snapshots", "removeUnreferenced");
        Value compaction = block.get("compaction").only("enabled", "targetFileSizeMB");
        Value snapshots = block.get("snapshots").only("enabled", "minToKeep", "maxAgeHours");
        Value removal = block.get("removeUnreferenced").only("enabled", "afterDays", "keepNonCurrentDays");
        return new Maintenance(
                compaction.isPresent()
                        ? new Compaction(status(compaction), number(compaction, "targetFileSizeMB", 64, 512))
                        : null,
                snapshots.isPresent()
                        ? new Snapshots(
                                status(snapshots),
                                number(snapshots, "minToKeep", 1, 100),
                                number(snapshots, "maxAgeHours", 1, 8760))
                        : null,
                removal.isPresent()
                        ? new FileRemoval(
                                StringUtils.capitalize(status(removal)),
                                number(removal, "afterDays", 1, 365),
                                number(removal, "keepNonCurrentDays", 1, 365))
                        : null);
    }

    private static String status(Value job) {
        return job.get("enabled").as(Format.FLAG).orElse(true) ? "enabled" : "disabled";
    }

    private static @Nullable Integer number(Value job, String key, int least, int most) {
        return job.get(key).asNumber(least, most).orElse(null);
    }
}
