package io.bucketscope.backend.embedded.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One table's files as they are on disk now. Two of these are equal only if nothing changed in between.
 *
 * @param others its directories and the files that are not data, whose changes show that a copy is under way
 */
record TableDirectory(Path root, String namespace, String table, List<FileStamp> files, List<FileStamp> others) {

    /** What Spark, Hadoop, Athena and desktops leave beside the data. A name with a `=` is a partition. */
    private static final Pattern NOT_DATA = Pattern.compile(
            "\\..*|_[^=]*|.*_\\$folder\\$|.*\\.(crc|metadata)|.*-manifest\\.csv|Thumbs\\.db|desktop\\.ini");

    static TableDirectory scan(Path root, String namespace, String table) {
        Path top = root.resolve(namespace).resolve(table);
        List<FileStamp> files = new ArrayList<>();
        List<FileStamp> others = new ArrayList<>();
        try {
            Files.walkFileTree(
                    top, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            others.add(FileStamp.of(directory, attributes));
                            return isData(directory) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            return add(FileStamp.of(file, attributes));
                        }

                        /** The file stays on the list, so that the table fails and names it instead of missing rows. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return add(FileStamp.unreadable(file));
                        }

                        private FileVisitResult add(FileStamp entry) {
                            (isData(entry.path()) ? files : others).add(entry);
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        files.sort(Comparator.comparing(FileStamp::path));
        others.sort(Comparator.comparing(FileStamp::path));
        return new TableDirectory(root, namespace, table, files, others);
    }

    static boolean isData(Path path) {
        return !NOT_DATA.matcher(path.getFileName().toString()).matches();
    }

    List<Path> paths() {
        return files.stream().map(FileStamp::path).toList();
    }

    String location() {
        return namespace + "/" + table;
    }
}
