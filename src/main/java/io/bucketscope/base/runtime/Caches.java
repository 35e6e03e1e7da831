package io.bucketscope.base.runtime;

import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

public final class Caches {

    private Caches() {}

    /** A cache whose entries expire by the service's clock, not the machine's. */
    public static Caffeine<Object, Object> expiring(Duration afterWrite, Clock clock) {
        return Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(afterWrite);
    }
}
