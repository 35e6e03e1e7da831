package io.bucketscope.backend.embedded.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The tables of one namespace, or one V1 journal, as they are on disk now. Two of these are equal only if nothing in
 * the folder changed in between, even if it was changed back.
 *
 * @param name its path from the root
 * @param isTable tests a namespace and a directory's name
 * @param directories the folder itself and its tables without files, so that a table that comes and goes is noticed
 * @param tables those that have files
 */
record Folder(
        Path root,
        String name,
        BiPredicate<String, String> isTable,
        List<FileStamp> directories,
        List<TableDirectory> tables) {

    /** Every V1 journal is in this namespace, under a name that its owner chose. */
    static final String V1_NAMESPACE = "aws_s3_metadata";

    static Stream<String> namesIn(Path root) {
        return children(root)
                .flatMap(name -> name.equals(V1_NAMESPACE)
                        ? children(root.resolve(name)).map(table -> name + "/" + table)
                        : Stream.of(name));
    }

    static Folder scan(Path root, String name, BiPredicate<String, String> isTable) {
        Path path = root.resolve(name);
        List<FileStamp> directories = new ArrayList<>(List.of(FileStamp.of(path)));
        if (!Files.exists(path) || Files.isSymbolicLink(root)) {
            directories.add(FileStamp.of(root, NOFOLLOW_LINKS));
        }
        String[] parts = name.split("/", 2);
        Stream<String> names =
                parts.length == 1 ? children(path) : Stream.of(parts[1]).filter(table -> Files.isDirectory(path));
        List<TableDirectory> tables = new ArrayList<>();
        names.filter(table -> isTable.test(parts[0], table))
                .map(table -> TableDirectory.scan(root, parts[0], table))
                .forEach(table -> {
                    if (table.files().isEmpty()) {
                        directories.addAll(table.others());
                    } else {
                        tables.add(table);
                    }
                });
        return new Folder(root, name, isTable, directories, tables);
    }

    Folder rescan() {
        return scan(root, name, isTable);
    }

    boolean isCurrent() {
        return equals(rescan());
    }

    Instant lastModified() {
        return Stream.concat(
                        directories.stream(),
                        tables.stream()
                                .flatMap(table -> Stream.concat(table.files().stream(), table.others().stream())))
                .map(FileStamp::modified)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private static Stream<String> children(Path directory) {
        return Stream.of(Objects.requireNonNullElse(directory.toFile().listFiles(File::isDirectory), new File[0]))
                .filter(child -> TableDirectory.isData(child.toPath()))
                .map(File::getName)
                .sorted();
    }
}
