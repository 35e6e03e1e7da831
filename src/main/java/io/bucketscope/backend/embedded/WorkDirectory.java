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
 * Holds results and spilled rows. Its owner locks a file inside. The operating system releases the lock however the
 * process ends, so a directory whose lock is free has been abandoned.
 */
record WorkDirectory(Path path, FileChannel lock) implements AutoCloseable {

    static final Path PARENT = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();

    private static final Logger log = LoggerFactory.getLogger(WorkDirectory.class);

    private static final String PREFIX = "bucketscope-";
    private static final String LOCK = "owner.lock";

    /** This process's directories. Their locks are never tested, since closing any channel to the file releases them. */
    private static final Set<Path> OWN = new HashSet<>();

    static synchronized WorkDirectory create() throws IOException {
        Path path = Files.createTempDirectory(PARENT, PREFIX);
        OWN.add(path);
        // The file is locked under another name first, so that no other replica ever finds it unlocked.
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
