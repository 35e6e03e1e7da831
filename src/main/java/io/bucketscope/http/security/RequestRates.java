package io.bucketscope.http.security;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.core.execution.SpendingSettings;
import io.bucketscope.http.server.Calls;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Component
final class RequestRates implements HandlerInterceptor, WebMvcConfigurer {

    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final long perMinute;
    private final Cache<String, Bucket> allowances =
            Caffeine.newBuilder().expireAfterAccess(MINUTE).build();

    RequestRates(SpendingSettings settings) {
        this.perMinute = settings.requestsPerMinute();
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/v1/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        // A request that was held comes by a second time, to be answered.
        if (request.getDispatcherType() == DispatcherType.REQUEST) {
            count(Calls.of(request).caller());
        }
        return true;
    }

    private void count(Caller caller) {
        ConsumptionProbe probe =
                allowances.get(caller.name(), name -> fullAllowance()).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw ProblemType.TOO_MANY_REQUESTS
                    .because("You have made more than " + perMinute + " requests a minute.")
                    .withFix("Slow down, or raise bucketscope.limits.requests-per-minute.")
                    .withRetryAfter(
                            Duration.ofNanos(probe.getNanosToWaitForRefill()).plusSeconds(1));
        }
    }

    private Bucket fullAllowance() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, MINUTE))
                .build();
    }
}
