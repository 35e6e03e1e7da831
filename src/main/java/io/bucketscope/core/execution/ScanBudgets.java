package io.bucketscope.core.execution;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.engine.Payer;
import io.bucketscope.core.engine.Statistics;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/** A query or look-up is charged to the caller who started it, when it ends. Joining one and reusing an answer cost nothing. */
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

    /** Pays for what one caller alone asks. */
    public Payer payer(Caller caller) {
        return new Payer.Alone(caller.name(), () -> admit(List.of(caller.name())));
    }

    /** The account of the first of these callers who has some budget left. If none has, the query is refused. */
    public Consumer<Statistics> admit(List<String> callers) {
        Instant now = clock.instant();
        return callers.stream()
                .filter(caller -> spentBy(caller, now).get() < dailyBytes)
                .findFirst()
                .map(this::accountOf)
                .orElseThrow(() -> refusal(spentBy(callers.get(0), now).get(), now));
    }

    public Consumer<Statistics> accountOf(String caller) {
        return bill -> spentBy(caller, clock.instant()).addAndGet(bill.bytesScanned());
    }

    private Problem refusal(long bytes, Instant now) {
        Instant midnight = now.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(1));
        return ProblemType.SCAN_BUDGET_SPENT
                .because("Your queries have scanned %d bytes today, and the daily budget is %d."
                        .formatted(bytes, dailyBytes))
                .withFix(
                        "Wait for midnight UTC, accept older answers with 'Cache-Control: max-age=3600', or raise bucketscope.limits.daily-scan.")
                .withRetryAfter(Duration.between(now, midnight).plusSeconds(1));
    }

    private AtomicLong spentBy(String caller, Instant now) {
        return spent.get(new CallerDay(caller, now.truncatedTo(ChronoUnit.DAYS)), day -> new AtomicLong());
    }
}
