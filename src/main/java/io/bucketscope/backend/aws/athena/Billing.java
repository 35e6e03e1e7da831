package io.bucketscope.backend.aws.athena;

import io.bucketscope.core.engine.Statistics;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import software.amazon.awssdk.services.athena.model.QueryExecution;
import software.amazon.awssdk.services.athena.model.QueryExecutionState;
import software.amazon.awssdk.services.athena.model.QueryExecutionStatistics;

/** Athena bills whole megabytes, and at least ten of them. DDL and a failed query are free, and a cancelled one is not. */
final class Billing {

    private static final long MEGABYTE = 1 << 20;
    private static final long LEAST_MEGABYTES = 10;
    private static final BigDecimal MEGABYTES_A_TERABYTE = BigDecimal.valueOf(1 << 20);
    private static final int DECIMALS = 5;

    private Billing() {}

    static Statistics statistics(QueryExecution query, BigDecimal usdPerTerabyte) {
        Optional<QueryExecutionStatistics> reported = Optional.ofNullable(query.statistics());
        long bytes = reported.map(QueryExecutionStatistics::dataScannedInBytes).orElse(0L);
        long megabytes = query.status().state() == QueryExecutionState.FAILED
                ? 0
                : Math.max(LEAST_MEGABYTES, (bytes + MEGABYTE - 1) / MEGABYTE);
        return new Statistics(
                bytes,
                usdPerTerabyte
                        .multiply(BigDecimal.valueOf(megabytes))
                        .divide(MEGABYTES_A_TERABYTE, DECIMALS, RoundingMode.HALF_UP),
                reported.map(QueryExecutionStatistics::queryQueueTimeInMillis).orElse(0L),
                reported.map(QueryExecutionStatistics::engineExecutionTimeInMillis)
                        .orElse(0L));
    }
}
