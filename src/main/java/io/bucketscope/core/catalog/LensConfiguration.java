package io.bucketscope.core.catalog;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public record LensConfiguration(
        @Schema(example = LensTables.EXAMPLE) String id,
        @Nullable String homeRegion,

        @Schema(description = "Whether it is switched on and exports to tables.")
        Export export,

        Tier tier,

        @Schema(description = "The parts of the advanced tier that are on.")
        List<LensFeature> features) {

    public enum Export {
        ENABLED,
        DISABLED
    }

    public enum Tier {
        FREE,
        ADVANCED
    }

    public static LensConfiguration of(
            String id, @Nullable String homeRegion, boolean exporting, Set<LensFeature> features) {
        return new LensConfiguration(
                id,
                homeRegion,
                exporting ? Export.ENABLED : Export.DISABLED,
                features.isEmpty() ? Tier.FREE : Tier.ADVANCED,
                features.stream().sorted().toList());
    }
}
