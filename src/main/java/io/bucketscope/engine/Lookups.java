package io.bucketscope.engine;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.bucketscope.sql.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jooq.Select;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Small queries that the service asks for itself. On Athena each runs once an hour, for all replicas together, so that
 * they come to the same values and build the same SQL. The embedded engine is simply asked.
 */
@Component
public final class Lookups {

    private static final String CALLER = "bucketscope";
    private static final int REMEMBERED = 20_000;

    private final Engines engines;
    private final Clock clock;
    private final Executor readers = Threads.pool("lookup", 4);
    private final AsyncCache<Key, Cells> rows = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(Duration.ofHours(2))
            .buildAsync();

    private record Key(Database database, String sql, Instant hour) {}

    /** The first row, which has no cells if there was none. */
    public record Cells(List<@Nullable String> cells) {

        public Optional<String> get(int index) {
            return index < cells.size() ? Optional.ofNullable(cells.get(index)) : Optional.empty();
        }
    }

    Lookups(Engines engines, Clock clock) {
        this.engines = engines;
        this.clock = clock;
    }

    /** For an asker who may run nothing, the result is empty unless the row is known already. */
    public CompletableFuture<Optional<Cells>> row(Database database, Select<?> select, Instant asOf, Asker asker) {
        Key key =
                new Key(database, Sql.render(database.engine().dialect(), select), asOf.truncatedTo(ChronoUnit.HOURS));
        if (!asker.mayRun()) {
            return completedFuture(Optional.ofNullable(rows.synchronous().getIfPresent(key)));
        }
        return (database.engine() == EngineKind.EMBEDDED
                        ? run(database, key.sql(), null)
                        : rows.get(key, (absent, executor) -> run(database, key.sql(), key.hour())))
                .thenApply(Optional::of);
    }

    /** @param period null to share with nobody */
    public CompletableFuture<Cells> run(Database database, String sql, @Nullable Instant period) {
        return engines.submit(new Submission(
                        database, sql, CALLER, Submission.Identity.of(period, clock), Submission.Kind.QUESTION))
                .result()
                .thenApplyAsync(Lookups::firstRow, readers);
    }

    private static Cells firstRow(Result result) {
        try (RowReader reader = result.read(null)) {
            @Nullable String[] row = reader.next();
            return new Cells(row == null ? List.of() : Arrays.asList(row));
        } finally {
            result.discard();
        }
    }
}
