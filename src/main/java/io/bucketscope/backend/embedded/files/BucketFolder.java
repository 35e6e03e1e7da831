package io.bucketscope.backend.embedded.files;

import static java.util.stream.Collectors.toSet;

import io.bucketscope.backend.embedded.DuckDb;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The S3 Metadata tables in one folder. */
record BucketFolder(Folder folder, List<TableCopy> copies) implements FolderContents {

    static final Naming NAMING = new Naming(
            "b_", "", (namespace, table) -> TableCopy.kindOf(namespace, table).isPresent());

    private static final Logger log = LoggerFactory.getLogger(BucketFolder.class);

    /** Reads only the tables that have changed. */
    static BucketFolder inspect(DuckDb duckDb, Folder folder, Optional<BucketFolder> before) {
        List<TableCopy> known = before.map(BucketFolder::copies).orElse(List.of());
        List<TableCopy> copies = folder.tables().stream()
                .map(directory -> known.stream()
                        .filter(copy -> copy.directory().equals(directory))
                        .findFirst()
                        .orElseGet(() -> inspect(duckDb, directory)))
                .toList();
        return new BucketFolder(folder, copies);
    }

    @Override
    public Set<String> subjectsInRows() {
        return copies.stream().flatMap(copy -> copy.rows().keySet().stream()).collect(toSet());
    }

    private static TableCopy inspect(DuckDb duckDb, TableDirectory directory) {
        TableCopy copy = TableCopy.inspect(duckDb, directory);
        if (copy.error() != null) {
            log.warn("{}", copy.error());
        }
        return copy;
    }
}
