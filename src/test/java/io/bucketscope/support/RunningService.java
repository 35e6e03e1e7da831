package io.bucketscope.support;

import io.bucketscope.BucketscopeApplication;
import io.bucketscope.base.caller.Digests;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** The whole application on a loopback port, with one key for each kind of caller. */
public final class RunningService implements AutoCloseable {

    public static final String SIGNING_KEY = "a-signing-key-that-only-tests-use";

    /** A key's name, which is the key too, and then its scopes and bucket patterns. */
    private static final List<List<String>> KEYS = List.of(
            List.of("owner", "read,audit,annotate,sql,admin,metrics", ""),
            List.of("auditor", "read,audit", ""),
            List.of("reader", "read", ""),
            List.of("media-team", "read,audit,annotate,sql,admin", "*-media,media*"),
            List.of("scraper", "metrics", ""));

    private static RunningService demo;

    private final ConfigurableApplicationContext context;

    private RunningService(Clock clock, List<String> settings) {
        List<String> arguments =
                new ArrayList<>(List.of("server.port=0", "logging.level.root=warn", "server.shutdown=immediate"));
        arguments.addAll(settings);
        context = new SpringApplicationBuilder(BucketscopeApplication.class)
                .initializers((GenericApplicationContext beans) ->
                        beans.registerBean("testClock", Clock.class, () -> clock, bean -> bean.setPrimary(true)))
                .run(arguments.stream().map(setting -> "--" + setting).toArray(String[]::new));
    }

    public static RunningService start(Clock clock, String... settings) {
        List<String> all =
                new ArrayList<>(List.of("server.address=127.0.0.1", "bucketscope.security.signing-key=" + SIGNING_KEY));
        all.addAll(keySettings());
        all.addAll(List.of(settings));
        return new RunningService(clock, all);
    }

    public static RunningService onFiles(Clock clock, Path directory, String... settings) {
        return start(
                clock,
                Stream.concat(
                                Stream.of("bucketscope.source=files", "bucketscope.files.directory=" + directory),
                                Stream.of(settings))
                        .toArray(String[]::new));
    }

    /** As a newcomer starts it, with no key. */
    public static RunningService unconfigured(String... settings) {
        return new RunningService(Clock.systemUTC(), List.of(settings));
    }

    /** Shared by all tests, and stopped with the JVM. */
    public static synchronized RunningService demo() {
        if (demo == null) {
            demo = start(Clock.systemUTC());
        }
        return demo;
    }

    public static List<String> keySettings() {
        List<String> settings = new ArrayList<>();
        for (int i = 0; i < KEYS.size(); i++) {
            String key = "bucketscope.security.api-keys[" + i + "].";
            List<String> values = KEYS.get(i);
            settings.addAll(List.of(
                    key + "name=" + values.get(0),
                    key + "sha256=" + Digests.hex("SHA-256", values.get(0)),
                    key + "scopes=" + values.get(1)));
            if (!values.get(2).isEmpty()) {
                settings.add(key + "buckets=" + values.get(2));
            }
        }
        return settings;
    }

    public Client anonymous() {
        return new Client("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"), Map.of());
    }

    public Client as(String key) {
        return anonymous().with("Authorization", "Bearer " + key);
    }

    public Client owner() {
        return as("owner");
    }

    public ConfigurableApplicationContext context() {
        return context;
    }

    @Override
    public void close() {
        context.close();
    }
}
