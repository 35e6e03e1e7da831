package io.bucketscope.core.engine;

import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;

public record Statistics(
        @Schema(description = "As Athena counts them for its bill. The embedded engine bills none.")
        long bytesScanned,

        BigDecimal estimatedCostUsd,
        long queuedMillis,
        long engineMillis) {

    public static final Statistics NONE = unbilled(0, 0);

    public static Statistics unbilled(long queuedMillis, long engineMillis) {
        return new Statistics(0, BigDecimal.ZERO, queuedMillis, engineMillis);
    }

    public Statistics plus(Statistics other) {
        return new Statistics(
                bytesScanned + other.bytesScanned,
                estimatedCostUsd.add(other.estimatedCostUsd),
                queuedMillis + other.queuedMillis,
                engineMillis + other.engineMillis);
    }
}
