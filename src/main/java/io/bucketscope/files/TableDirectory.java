package io.bucketscope.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** One table's files as they are on disk now. Two of these are equal as long as no file has changed. */
record TableDirectory(Path root, String namespace, String table, List<DataFile> files) {

    /** What Spark, Hadoop, Athena and desktops leave beside the data. A name with a `=` is a partition. */
    private static final Pattern NOT_DATA = Pattern.compile(
            "\\..*|_[^=]*|.*_\\$folder\\$|.*\\.(crc|metadata)|.*-manifest\\.csv|Thumbs\\.db|desktop\\.ini");

    record DataFile(Path path, long size, FileTime modified) {}

    /** Every {@code <namespace>/<table>} below the root that has files. */
    static List<TableDirectory> scan(Path root) {
        Map<Path, List<DataFile>> byTable = new TreeMap<>();
        try {
            Files.walkFileTree(
                    root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
                            return directory.equals(root) || isData(directory)
                                    ? FileVisitResult.CONTINUE
                                    : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            return add(new DataFile(file, attributes.size(), attributes.lastModifiedTime()));
                        }

                        /** It stays on the list, so that the table fails with its name and is not read without it. */
                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException failure) {
                            return add(new DataFile(file, -1, FileTime.fromMillis(0)));
                        }

                        private FileVisitResult add(DataFile file) {
                            Path relative = root.relativize(file.path());
                            if (relative.getNameCount() > 2 && isData(relative)) {
                                byTable.computeIfAbsent(relative.subpath(0, 2), table -> new ArrayList<>())
                                        .add(file);
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return byTable.entrySet().stream()
                .map(table -> new TableDirectory(
                        root,
                        table.getKey().getName(0).toString(),
                        table.getKey().getName(1).toString(),
                        table.getValue().stream()
                                .sorted(Comparator.comparing(DataFile::path))
                                .toList()))
                .toList();
    }

    private static boolean isData(Path path) {
        return !NOT_DATA.matcher(path.getFileName().toString()).matches();
    }

    List<Path> paths() {
        return files.stream().map(DataFile::path).toList();
    }

    String location() {
        return namespace + "/" + table;
    }

    /** Callers are shown paths from the root on, and nothing of the server's own layout. */
    String withoutRoot(String text) {
        return text.replace(root + root.getFileSystem().getSeparator(), "");
    }
}
