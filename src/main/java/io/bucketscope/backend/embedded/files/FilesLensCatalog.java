package io.bucketscope.backend.embedded.files;

import static java.util.stream.Collectors.joining;

import io.bucketscope.backend.embedded.DuckDb;
import io.bucketscope.backend.embedded.FileDatabases;
import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.base.runtime.Pools;
import io.bucketscope.base.source.OnSource;
import io.bucketscope.base.source.Source;
import io.bucketscope.core.catalog.LensCatalog;
import io.bucketscope.core.catalog.LensConfiguration;
import io.bucketscope.core.catalog.LensTables;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/** Copies of Storage Lens tables. An unreadable folder fails only its own configurations. */
@OnSource(Source.FILES)
final class FilesLensCatalog implements LensCatalog {

    private final Folders<LensFolder> folders;

    FilesLensCatalog(FilesSettings settings, DuckDb duckDb, FileDatabases databases, Pools pools) {
        this.folders = new Folders<>(
                settings,
                LensFolder.NAMING,
                (folder, before) -> LensFolder.inspect(duckDb, databases, folder),
                pools,
                "lens-files");
    }

    @Override
    public CompletableFuture<List<LensConfiguration>> configurations() {
        return folders.all(LensFolder::new).thenApply(all -> {
            Map<String, LensConfiguration> byId = new TreeMap<>();
            all.forEach(folder ->
                    LensFolder.NAMING.subjectsOf(folder).forEach(id -> byId.put(id, folder.configuration(id))));
            return List.copyOf(byId.values());
        });
    }

    @Override
    public CompletableFuture<LensTables> find(String id) {
        return folders.about(id).thenApply(found -> {
            if (found.isEmpty()) {
                throw LensCatalog.noSuchConfiguration(id);
            }
            if (found.size() > 1) {
                String places = found.stream().map(lens -> lens.folder().name()).collect(joining(" and "));
                throw ProblemType.TABLE_FAILED
                        .because("The tables of '%s' are in both %s.".formatted(id, places))
                        .withFix("Keep one of those directories.");
            }
            return found.get(0).tables(id);
        });
    }
}
