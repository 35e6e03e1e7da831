package io.bucketscope.engine;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.sql.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jooq.Select;

/** Small queries that the service asks for itself, each at most once a period, on all replicas together. */
public final class Lookups {

    private static final String CALLER = "bucketscope";
    private static final int REMEMBERED = 20_000;

    private final Engine engine;
    private final Clock clock;
    private final Executor readers = Threads.pool("lookup", 4);
    private final AsyncCache<Key, Optional<String>> values = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(Duration.ofHours(2))
            .buildAsync();

    private record Key(Database database, String sql, Instant period) {}

    public Lookups(Engine engine, Clock clock) {
        this.engine = engine;
        this.clock = clock;
    }

    /** The first cell of the first row, if there is one and it is not NULL. */
    public CompletableFuture<Optional<String>> value(Database database, Select<?> select, Instant period) {
        return values.get(new Key(database, Sql.render(engine.kind().dialect(), select), period), (key, executor) -> {
            Submission.Identity identity = new Submission.Identity(
                    period, clock.instant(), UUID.randomUUID().toString());
            return engine.submit(new Submission(database, key.sql(), CALLER, identity, false))
                    .result()
                    .thenApplyAsync(Lookups::firstCell, readers);
        });
    }

    private static Optional<String> firstCell(Result result) {
        try (RowReader reader = result.read(null)) {
            return Optional.ofNullable(reader.next()).map(row -> row[0]);
        } finally {
            result.discard();
        }
    }
}
