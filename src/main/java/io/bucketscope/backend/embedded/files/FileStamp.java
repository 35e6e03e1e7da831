package io.bucketscope.backend.embedded.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a file or directory at one moment. Two are equal only if it did not change in between.
 *
 * @param otherSigns its size, identity and ctime, since copying tools preserve the time of modification
 */
record FileStamp(Path path, Instant modified, List<@Nullable Object> otherSigns) {

    static FileStamp of(Path path, BasicFileAttributes attributes) {
        return new FileStamp(
                path,
                attributes.lastModifiedTime().toInstant(),
                Arrays.asList(attributes.size(), attributes.fileKey(), statusChanged(path)));
    }

    static FileStamp of(Path path, LinkOption... options) {
        try {
            return of(path, Files.readAttributes(path, BasicFileAttributes.class, options));
        } catch (IOException failure) {
            return unreadable(path);
        }
    }

    static FileStamp unreadable(Path path) {
        return new FileStamp(path, Instant.EPOCH, Arrays.asList(null, null, statusChanged(path)));
    }

    /** Unix's ctime, which every write, rename and change of permissions advances, and no tool can set back. */
    private static @Nullable FileTime statusChanged(Path path) {
        try {
            return (FileTime) Files.getAttribute(path, "unix:ctime", NOFOLLOW_LINKS);
        } catch (IOException | UnsupportedOperationException unknown) {
            return null;
        }
    }
}
