package io.bucketscope.support;

import io.bucketscope.backend.demo.simulator.SimulatedTables;
import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.backend.embedded.TableLoader;
import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.core.catalog.TableKind;
import io.bucketscope.core.engine.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Writes Parquet files for tests, through the demo's embedded engine. */
public final class ParquetFiles {

    private ParquetFiles() {}

    public static DuckDb duckDb() {
        return RunningService.demo().context().getBean(DuckDb.class);
    }

    /** Writes all three tables as {@code b_<bucket>/<table>/part.parquet}. */
    public static void write(Path root, SimulatedTables tables) {
        for (TableKind kind : TableKind.values()) {
            write(
                    root.resolve("b_" + tables.bucket().replace('.', '_'))
                            .resolve(kind.label())
                            .resolve("part.parquet"),
                    "from " + load(tables, kind));
        }
    }

    /** Returns the name under which SQL finds the table. */
    public static String load(SimulatedTables tables, TableKind kind) {
        Database scratch = Database.embedded("scratch " + tables.bucket());
        RunningService.demo()
                .context()
                .getBean(TableLoader.class)
                .load(scratch, kind.label(), TableColumn.embeddedTypes(kind.columns()), tables.rows(kind));
        return DuckDb.name(scratch.namespace(), kind.label());
    }

    /** As a copy that ended a while ago, so that the service need not wait for it to settle. */
    public static void write(Path file, String select) {
        List<Path> touched = new ArrayList<>(List.of(file));
        for (Path above = file.getParent(); ; above = above.getParent()) {
            touched.add(above);
            if (Files.exists(above)) {
                break;
            }
        }
        try {
            Files.createDirectories(file.getParent());
            duckDb().run("copy (%s) to %s (format parquet)".formatted(select, DuckDb.literal(file.toString())));
            for (Path path : touched) {
                Files.setLastModifiedTime(path, FileTime.from(Instant.now().minusSeconds(60)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
