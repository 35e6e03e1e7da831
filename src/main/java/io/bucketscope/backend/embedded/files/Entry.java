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
 * A file or directory at one moment. Two are equal only if it was left alone in between.
 *
 * @param marks what else shows a change, since copying tools keep a file's time of modification
 */
record Entry(Path path, Instant modified, List<@Nullable Object> marks) {

    static Entry of(Path path, BasicFileAttributes attributes) {
        return new Entry(
                path,
                attributes.lastModifiedTime().toInstant(),
                Arrays.asList(attributes.size(), attributes.fileKey(), statusChanged(path)));
    }

    static Entry of(Path path, LinkOption... options) {
        try {
            return of(path, Files.readAttributes(path, BasicFileAttributes.class, options));
        } catch (IOException failure) {
            return unreadable(path);
        }
    }

    static Entry unreadable(Path path) {
        return new Entry(path, Instant.EPOCH, Arrays.asList(null, null, statusChanged(path)));
    }

    /** Moves on with every write, rename and change of permissions, and no tool can set it back. Only Unix has it. */
    private static @Nullable FileTime statusChanged(Path path) {
        try {
            return (FileTime) Files.getAttribute(path, "unix:ctime", NOFOLLOW_LINKS);
        } catch (IOException | UnsupportedOperationException unknown) {
            return null;
        }
    }
}
