package io.bucketscope.files;

import static java.util.stream.Collectors.joining;

import io.bucketscope.catalog.LensCatalog;
import io.bucketscope.catalog.LensConfiguration;
import io.bucketscope.catalog.LensTables;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.embedded.FileDatabases;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/** Copies of Storage Lens tables. Each configuration stands or fails by its own folder. */
@Component
@OnSource(Source.FILES)
final class FilesLensCatalog implements LensCatalog {

    private final Folders<LensFolder> folders;

    FilesLensCatalog(FilesSettings settings, DuckDb duckDb, FileDatabases databases) {
        this.folders = new Folders<>(
                settings, LensFolder.NAMING, (folder, before) -> LensFolder.inspect(duckDb, databases, folder));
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
