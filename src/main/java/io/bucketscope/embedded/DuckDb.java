package io.bucketscope.embedded;

import static java.util.Objects.requireNonNull;
import static org.jooq.impl.DSL.inline;

import io.bucketscope.engine.Database;
import io.bucketscope.sql.Sql;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jooq.Query;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** The in-memory database. It is opened when first used, so that a deployment on Athena never loads it. */
@Component
public final class DuckDb implements AutoCloseable {

    private final EmbeddedSettings settings;
    private final Map<String, FileView> views = new ConcurrentHashMap<>();
    private @Nullable Opened opened;

    /** A select that reads nothing but these files. */
    public record FileView(String sql, List<Path> files) {}

    private record Opened(DuckDBConnection root, Path workDirectory) {}

    DuckDb(EmbeddedSettings settings) {
        this.settings = settings;
    }

    public static String literal(String text) {
        return Sql.render(SQLDialect.DUCKDB, inline(text));
    }

    /** DuckDB takes the path of a file to read for a glob. */
    public static String glob(Path path) {
        return literal(path.toString().replaceAll("[*?\\[]", "[$0]"));
    }

    public static String name(String... parts) {
        return Sql.render(SQLDialect.DUCKDB, DSL.name(parts));
    }

    /** Blocks, and gives every cell as text. For the service's own small look-ups, not for callers' questions. */
    public List<List<@Nullable String>> run(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            List<List<@Nullable String>> rows = new ArrayList<>();
            if (statement.execute(sql)) {
                ResultSet results = statement.getResultSet();
                while (results.next()) {
                    List<@Nullable String> row = new ArrayList<>();
                    for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
                        row.add(results.getString(column));
                    }
                    rows.add(row);
                }
            }
            return rows;
        } catch (SQLException failure) {
            throw new EmbeddedFailure(failure);
        }
    }

    public List<List<@Nullable String>> run(Query statement) {
        return run(Sql.render(SQLDialect.DUCKDB, statement));
    }

    public void createView(Database database, String table, FileView view) {
        String name = name(database.namespace(), table);
        run("create schema if not exists %s; create or replace view %s as %s"
                .formatted(name(database.namespace()), name, view.sql()));
        views.put(name, view);
    }

    public void drop(Database database) {
        run("drop schema if exists " + name(database.namespace()) + " cascade");
        views.keySet().removeIf(view -> view.startsWith(name(database.namespace()) + "."));
    }

    List<String> tablesOf(Database database) {
        return run("select table_name from information_schema.tables where table_schema = "
                        + literal(database.namespace()))
                .stream()
                .map(row -> requireNonNull(row.get(0)))
                .toList();
    }

    /** The table in a form that another process can read. One that is held in memory is first written to the directory. */
    FileView asFiles(Database database, String table, Path directory) {
        String name = name(database.namespace(), table);
        return Objects.requireNonNullElseGet(views.get(name), () -> {
            Path file = directory.resolve(table + ".parquet");
            run("copy %s to %s (format parquet)".formatted(name, literal(file.toString())));
            return new FileView("from read_parquet(" + literal(file.toString()) + ")", List.of(file));
        });
    }

    static Properties withoutExtensionDownloads() {
        Properties options = new Properties();
        options.setProperty("autoinstall_known_extensions", "false");
        options.setProperty("autoload_known_extensions", "false");
        return options;
    }

    DuckDBConnection connect() throws SQLException {
        return opened().root().duplicate();
    }

    /** Private to this process, and deleted with it. */
    Path workDirectory() {
        return opened().workDirectory();
    }

    private synchronized Opened opened() {
        if (opened == null) {
            try {
                opened = open(Files.createTempDirectory("bucketscope-"));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            } catch (SQLException failure) {
                throw new EmbeddedFailure(failure);
            }
        }
        return opened;
    }

    private Opened open(Path workDirectory) throws SQLException {
        Properties options = withoutExtensionDownloads();
        options.setProperty("memory_limit", settings.memoryLimitBytes() + "B");
        options.setProperty("temp_directory", workDirectory.resolve("spill").toString());
        DuckDBConnection root =
                new DuckDBDriver().connect("jdbc:duckdb:", options).unwrap(DuckDBConnection.class);
        try (Statement statement = root.createStatement()) {
            statement.execute("set global TimeZone = 'UTC'");
        }
        return new Opened(root, workDirectory);
    }

    @Override
    public synchronized void close() throws SQLException, IOException {
        if (opened != null) {
            opened.root().close();
            FileSystemUtils.deleteRecursively(opened.workDirectory());
        }
    }
}
