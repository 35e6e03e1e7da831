package io.bucketscope.backend.embedded;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/**
 * Where results and spilled rows lie. Its owner holds a lock on a file inside, which the operating system releases
 * however the process ends, and so tells an abandoned directory from a live replica's.
 */
record WorkDirectory(Path path, FileChannel lock) implements AutoCloseable {

    static final Path PARENT = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();

    private static final Logger log = LoggerFactory.getLogger(WorkDirectory.class);

    private static final String PREFIX = "bucketscope-";
    private static final String LOCK = "owner.lock";

    /** Never probed, because closing any channel to a file releases this process's lock on it. */
    private static final Set<Path> OWN = new HashSet<>();

    static synchronized WorkDirectory create() throws IOException {
        Path path = Files.createTempDirectory(PARENT, PREFIX);
        OWN.add(path);
        // The file gets its name once it is locked, so that no replica finds it free in between.
        Path unnamed = path.resolve(LOCK + ".new");
        FileChannel lock = FileChannel.open(unnamed, CREATE_NEW, WRITE);
        lock.lock();
        Files.move(unnamed, path.resolve(LOCK));
        return new WorkDirectory(path, lock);
    }

    static synchronized void removeAbandoned() {
        try (DirectoryStream<Path> candidates = Files.newDirectoryStream(PARENT, PREFIX + "*")) {
            for (Path path : candidates) {
                if (!OWN.contains(path) && isAbandoned(path)) {
                    FileSystemUtils.deleteRecursively(path.toFile());
                }
            }
        } catch (IOException failure) {
            log.warn("Could not look for abandoned files in {}", PARENT, failure);
        }
    }

    private static boolean isAbandoned(Path path) {
        try (FileChannel lock = FileChannel.open(path.resolve(LOCK), WRITE, NOFOLLOW_LINKS)) {
            return Files.isDirectory(path, NOFOLLOW_LINKS) && lock.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    /** Whether there is no room even for a small result. */
    static boolean isDiskFull() {
        return PARENT.toFile().getUsableSpace() < 1 << 20;
    }

    @Override
    public void close() throws IOException {
        lock.close();
        FileSystemUtils.deleteRecursively(path);
    }
}
