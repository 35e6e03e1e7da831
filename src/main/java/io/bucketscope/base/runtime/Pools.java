package io.bucketscope.base.runtime;

import io.bucketscope.base.problem.ProblemType;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.ExecutorServiceMetrics;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.springframework.boot.task.ThreadPoolTaskExecutorBuilder;
import org.springframework.boot.task.ThreadPoolTaskSchedulerBuilder;
import org.springframework.scheduling.concurrent.ExecutorConfigurationSupport;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Makes the service's thread pools. Each has a bounded queue and {@code executor} meters, and stops with the service. */
@Component
public final class Pools implements AutoCloseable {

    /** Far above what the fair queues and the limit on connections let through. */
    private static final int MOST_QUEUED = 100_000;

    private final MeterRegistry meters;
    private final List<ExecutorService> made = new CopyOnWriteArrayList<>();

    Pools(MeterRegistry meters) {
        this.meters = meters;
    }

    public Executor pool(String name, int threads) {
        ThreadPoolTaskExecutor pool = new ThreadPoolTaskExecutorBuilder()
                .corePoolSize(threads)
                .maxPoolSize(threads)
                .allowCoreThreadTimeOut(true)
                .queueCapacity(MOST_QUEUED)
                .build();
        return start(name, pool, pool::getThreadPoolExecutor);
    }

    public ScheduledExecutorService timer(String name) {
        ThreadPoolTaskScheduler timer = new ThreadPoolTaskSchedulerBuilder().build();
        return start(name, timer, timer::getScheduledExecutor);
    }

    @Override
    public void close() {
        made.forEach(ExecutorService::shutdownNow);
    }

    private <E extends ExecutorService> E start(String name, ExecutorConfigurationSupport pool, Supplier<E> executor) {
        pool.setThreadNamePrefix(name + "-");
        pool.setDaemon(true);
        pool.setThreadFactory(task -> {
            // It would inherit a request's class loader, and Tomcat would report it as a leak.
            Thread thread = pool.createThread(task);
            thread.setContextClassLoader(Pools.class.getClassLoader());
            return thread;
        });
        pool.setRejectedExecutionHandler((task, full) -> {
            // At shutdown a failure would end an execution, and stop a query that another replica can still serve.
            if (!full.isShutdown()) {
                throw ProblemType.TOO_MANY_REQUESTS.because("Too much work is waiting. Ask again shortly.");
            }
        });
        pool.initialize();
        E started = executor.get();
        made.add(started);
        new ExecutorServiceMetrics(started, name, List.of()).bindTo(meters);
        return started;
    }
}
