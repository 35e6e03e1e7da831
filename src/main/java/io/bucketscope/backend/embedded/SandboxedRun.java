package io.bucketscope.backend.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** For free SQL: a process of its own, which can read one database's tables and write its result, and nothing else. */
final class SandboxedRun implements Run {

    private final DuckDb duckDb;
    private final Sandboxes sandboxes;
    private final EmbeddedSettings settings;
    private final FileDatabases databases;
    private final Database database;
    private final String sql;
    private volatile @Nullable Process running;

    SandboxedRun(
            DuckDb duckDb,
            Sandboxes sandboxes,
            EmbeddedSettings settings,
            FileDatabases databases,
            Database database,
            String sql) {
        this.duckDb = duckDb;
        this.sandboxes = sandboxes;
        this.settings = settings;
        this.databases = databases;
        this.database = database;
        this.sql = sql;
    }

    @Override
    public List<Column> into(Path file) {
        try (Sandboxes.Sandbox sandbox = sandboxes.take()) {
            running = sandbox.process();
            SandboxMain.Task task = new SandboxMain.Task(
                    preparation(sandbox.scratch(), file), DuckDb.literal(sql), DuckDb.literal(file.toString()));
            String reply = exchange(sandbox.process(), task);
            if (!reply.startsWith("{")) {
                // The process begins by unpacking DuckDB's library, and cannot say so if that fails.
                throw WorkDirectory.isDiskFull()
                        ? EmbeddedFailure.diskFull()
                        : new EmbeddedFailure("Out of Memory: the process ended without an answer");
            }
            sandboxes.prepareSpare();
            SandboxMain.Outcome outcome = JsonMapper.shared().readValue(reply, SandboxMain.Outcome.class);
            if (outcome.error() != null) {
                throw new EmbeddedFailure(outcome.error());
            }
            return outcome.columns();
        } catch (IOException failure) {
            throw new EmbeddedFailure(failure);
        }
    }

    /** Empty if the process has ended. */
    private static String exchange(Process process, SandboxMain.Task task) {
        try {
            process.getOutputStream().write((JsonMapper.shared().writeValueAsString(task) + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            return new String(process.getInputStream().readAllBytes(), UTF_8);
        } catch (IOException ended) {
            return "";
        }
    }

    @Override
    public void interrupt() {
        Process process = running;
        if (process != null) {
            process.destroyForcibly();
        }
    }

    private List<String> preparation(Path scratch, Path result) throws IOException {
        String namespace = database.namespace();
        List<String> steps = new ArrayList<>(List.of(
                "set TimeZone = 'UTC'",
                "create schema " + DuckDb.name(namespace),
                "use memory." + DuckDb.name(namespace)));
        Set<Path> readable = new HashSet<>(Set.of(scratch));
        Set<Path> files = new HashSet<>(Set.of(result));
        Optional<FileDatabases.Published> onFiles = databases.latestOf(database);
        Collection<String> tables = onFiles.isPresent() ? onFiles.get().views().keySet() : duckDb.tablesOf(database);
        for (String table : tables) {
            if (sql.toLowerCase(Locale.ROOT).contains(table)) {
                FileView view = onFiles.map(published -> published.views().get(table))
                        .orElseGet(() -> duckDb.export(database, table, scratch));
                steps.add("create view %s as %s".formatted(DuckDb.name(table), view.sql()));
                for (Path data : view.files()) {
                    readable.add(data.getParent());
                    files.add(data.toRealPath());
                }
            }
        }
        steps.addAll(List.of(
                "set memory_limit = '%dB'".formatted(settings.sqlMemoryLimit().toBytes()),
                "set temp_directory = "
                        + DuckDb.literal(scratch.resolve("spill").toString()),
                "set max_temp_directory_size = '%dB'"
                        .formatted(settings.maxResultSize().toBytes()),
                "set allowed_directories = " + list(readable),
                "set allowed_paths = " + list(files),
                "set enable_external_access = false",
                "set lock_configuration = true"));
        return steps;
    }

    /** DuckDB checks a glob before it expands it, so each path is allowed in that spelling too. */
    private static String list(Set<Path> paths) {
        return paths.stream()
                .flatMap(path -> Stream.of(DuckDb.literal(path.toString()), DuckDb.glob(path)))
                .distinct()
                .collect(joining(", ", "[", "]"));
    }
}
