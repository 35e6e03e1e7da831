package io.bucketscope.backend.embedded.files;

import io.bucketscope.backend.embedded.FileSet;
import io.bucketscope.base.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The files of one bucket or Lens namespace. */
record CopiedFiles(List<Folder> folders, List<ParquetTable> tables) implements FileSet {

    @Override
    public Path root() {
        return folders.get(0).root();
    }

    @Override
    public boolean isCurrent() {
        return folders.stream().allMatch(Folder::isCurrent);
    }

    @Override
    public Optional<Problem> explainFailure() {
        try {
            tables.forEach(ParquetTable::verify);
            return Optional.empty();
        } catch (UnreadableTable unreadable) {
            return Optional.of(unreadable.asProblem());
        }
    }
}
