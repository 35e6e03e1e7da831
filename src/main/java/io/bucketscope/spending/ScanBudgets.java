package io.bucketscope.spending;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.Statistics;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.security.Caller;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** A query is charged to the caller who started it, when it ends. Joining one and reusing an answer cost nothing. */
@Component
public final class ScanBudgets {

    private final long dailyBytes;
    private final Clock clock;
    private final Cache<CallerDay, AtomicLong> spent =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofDays(1)).build();

    private record CallerDay(String caller, Instant day) {}

    ScanBudgets(SpendingSettings settings, Clock clock) {
        this.dailyBytes = settings.dailyScan().toBytes();
        this.clock = clock;
    }

    public void requireLeft(Caller caller, EngineKind engine) {
        Instant now = clock.instant();
        long bytes = spentBy(caller, now).get();
        if (engine == EngineKind.ATHENA && bytes >= dailyBytes) {
            throw ProblemType.SCAN_BUDGET_SPENT
                    .because("Your queries have scanned %d bytes today, and the daily budget is %d."
                            .formatted(bytes, dailyBytes))
                    .withFix(
                            "Wait for midnight UTC, accept older answers with 'Cache-Control: max-age=3600', or raise bucketscope.limits.daily-scan.")
                    .withRetryAfter(Duration.between(
                                    now, now.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1)))
                            .plusSeconds(1));
        }
    }

    public void charge(Caller caller, Statistics statistics) {
        if (statistics.estimatedCostUsd().signum() > 0) {
            spentBy(caller, clock.instant()).addAndGet(statistics.bytesScanned());
        }
    }

    private AtomicLong spentBy(Caller caller, Instant now) {
        return spent.get(new CallerDay(caller.name(), now.truncatedTo(ChronoUnit.DAYS)), day -> new AtomicLong());
    }
}
