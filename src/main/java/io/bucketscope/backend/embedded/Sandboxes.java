package io.bucketscope.backend.embedded;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/**
 * Starts the processes that free SQL runs in. DuckDB's own memory limit does not cover what functions such as
 * {@code repeat} allocate, and cannot interrupt them, so one line of SQL in this process could end the service.
 */
@Component
final class Sandboxes implements AutoCloseable {

    /** What the process takes beside DuckDB's managed memory: the JVM, threads' stacks and unmanaged values. */
    private static final long OVERHEAD_BYTES = 1L << 30;

    private static final String BOOT_LAUNCHER = "org.springframework.boot.loader.launch.PropertiesLauncher";

    private final DuckDb duckDb;
    private final EmbeddedSettings settings;
    private @Nullable Sandbox spare;

    record Sandbox(Process process, Path scratch) implements AutoCloseable {

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
            FileSystemUtils.deleteRecursively(scratch.toFile());
        }
    }

    Sandboxes(DuckDb duckDb, EmbeddedSettings settings) {
        this.duckDb = duckDb;
        this.settings = settings;
    }

    synchronized Sandbox take() throws IOException {
        Sandbox ready = spare;
        spare = null;
        if (ready != null && ready.process().isAlive()) {
            return ready;
        }
        Optional.ofNullable(ready).ifPresent(Sandbox::close);
        return start();
    }

    /** Starts the next process ahead of time, since one statement is usually followed by another. */
    synchronized void prepareSpare() throws IOException {
        if (spare == null) {
            spare = start();
        }
    }

    @Override
    public synchronized void close() {
        if (spare != null) {
            spare.close();
        }
    }

    private Sandbox start() throws IOException {
        Path scratch = Files.createTempDirectory(duckDb.workDirectory(), "sandbox-");
        List<String> command = new ArrayList<>();
        if (Files.isExecutable(Path.of("/bin/sh"))) {
            long kibibytes = (settings.sqlMemoryLimit().toBytes() + OVERHEAD_BYTES) / 1024;
            command.addAll(
                    List.of("/bin/sh", "-c", "ulimit -c 0; ulimit -d " + kibibytes + "; exec \"$@\"", "sandbox"));
        }
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xlog:disable",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                classPath));
        String main = SandboxMain.class.getName();
        boolean inBootJar =
                String.valueOf(Sandboxes.class.getResource("Sandboxes.class")).startsWith("jar:nested:");
        command.addAll(inBootJar ? List.of("-Dloader.main=" + main, BOOT_LAUNCHER) : List.of(main));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(scratch.toFile()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> !name.matches("(?i)LANG|LC_ALL|SystemRoot|LD_LIBRARY_PATH"));
        return new Sandbox(builder.start(), scratch);
    }
}
