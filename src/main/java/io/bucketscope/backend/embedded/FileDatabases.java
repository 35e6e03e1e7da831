package io.bucketscope.backend.embedded;

import static java.util.Objects.requireNonNull;

import io.bucketscope.base.sql.Sql;
import io.bucketscope.core.engine.Database;
import io.bucketscope.core.engine.EngineKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jooq.Query;
import org.jooq.SQLDialect;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Databases of views over files. Each set of files gets a revision and a catalog of its own, so SQL that was planned for one set never
 * runs on the next.
 */
@Component
public final class FileDatabases {

    private static final char BEFORE_REVISION = '#';

    private final DuckDb duckDb;
    private final AtomicLong revisions = new AtomicLong();
    private final Map<String, Published> latest = new ConcurrentHashMap<>();

    record Published(Database database, Map<String, FileView> views, FileSet files) {}

    FileDatabases(DuckDb duckDb) {
        this.duckDb = duckDb;
    }

    /**
     * Blocks.
     *
     * @param subject what the files are about. Its earlier database is dropped.
     * @param views by the table's name
     */
    public Database publish(String subject, String namespace, Map<String, FileView> views, FileSet files) {
        String catalog = subject + BEFORE_REVISION + revisions.incrementAndGet();
        Database database = new Database(EngineKind.EMBEDDED, null, null, namespace, catalog);
        duckDb.run("attach ':memory:' as " + DuckDb.name(catalog));
        try {
            duckDb.scan("create schema if not exists " + DuckDb.name(catalog, namespace));
            views.forEach((table, view) ->
                    duckDb.scan("create view %s as %s".formatted(DuckDb.name(catalog, namespace, table), view.sql())));
        } catch (RuntimeException failure) {
            drop(database);
            throw failure;
        }
        Published replaced = latest.put(subject, new Published(database, views, files));
        if (replaced != null) {
            drop(replaced.database());
        }
        return database;
    }

    /** As {@link DuckDb#run}, in one database. Fails with {@code table-changing} if its files have been replaced. */
    public List<List<@Nullable String>> run(Database database, Query statement) {
        String revision = database.revision();
        String use = revision == null ? "" : "use " + DuckDb.name(revision) + "; ";
        return ConsistentRun.whileCurrent(
                () -> isCurrent(database), () -> duckDb.run(use + Sql.render(SQLDialect.DUCKDB, statement)));
    }

    /** This database or its successor. Empty for one whose tables are held in memory. */
    Optional<Published> latestOf(Database database) {
        return Optional.ofNullable(database.revision())
                .map(catalog -> latest.get(catalog.substring(0, catalog.lastIndexOf(BEFORE_REVISION))));
    }

    /** Looks at the disk. */
    boolean isCurrent(Database database) {
        return latestOf(database)
                .map(published -> published.database().equals(database)
                        && published.files().isCurrent())
                .orElse(true);
    }

    private void drop(Database database) {
        duckDb.run("detach " + DuckDb.name(requireNonNull(database.revision())));
    }
}
