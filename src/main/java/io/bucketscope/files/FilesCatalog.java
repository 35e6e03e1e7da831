package io.bucketscope.files;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.catalog.JournalSpan;
import io.bucketscope.catalog.TableKind;
import io.bucketscope.catalog.TableState;
import io.bucketscope.embedded.Diagnosis;
import io.bucketscope.embedded.DuckDb;
import io.bucketscope.engine.Database;
import io.bucketscope.engine.Threads;
import io.bucketscope.problem.Problem;
import io.bucketscope.question.Planning;
import io.bucketscope.source.OnSource;
import io.bucketscope.source.Source;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Looks at the directory for every new question, so that files may be added and replaced while the service runs. */
@Component
@OnSource(Source.FILES)
final class FilesCatalog implements Catalog, Diagnosis {

    private static final Logger log = LoggerFactory.getLogger(FilesCatalog.class);

    private final Path root;
    private final DuckDb duckDb;
    /** The one thread that changes the fields below. */
    private final Executor scanner = Threads.pool("files", 1);

    private Map<TableDirectory, TableCopy> inspected = Map.of();
    private Map<BucketCopy, BucketTables> published = new HashMap<>();
    private volatile Map<String, BucketCopy> buckets = Map.of();

    FilesCatalog(FilesSettings settings, DuckDb duckDb) {
        this.root = settings.root();
        this.duckDb = duckDb;
        scanner.execute(() -> {
            if (refresh().isEmpty()) {
                log.warn(
                        "{} holds no S3 Metadata tables. They belong in <namespace>/journal and <namespace>/inventory.",
                        root);
            }
        });
    }

    @Override
    public CompletableFuture<List<Bucket>> buckets() {
        return CompletableFuture.supplyAsync(
                () -> refresh().keySet().stream()
                        .map(name -> new Bucket(name, null))
                        .toList(),
                scanner);
    }

    @Override
    public CompletableFuture<BucketTables> find(String bucket) {
        return CompletableFuture.supplyAsync(
                () -> {
                    Map<String, BucketCopy> found = refresh();
                    BucketCopy copy = Optional.ofNullable(found.get(bucket))
                            .or(() -> Optional.ofNullable(found.get(bucket.replace('.', '_')))
                                    .filter(guess -> !guess.isNamedByItsRows())
                                    .map(guess -> new BucketCopy(bucket, guess.copies())))
                            .orElseThrow(() -> Catalog.noSuchBucket(bucket));
                    return published.computeIfAbsent(copy, changed -> changed.publish(duckDb));
                },
                scanner);
    }

    /** A copy has no watermark, so the whole journal is replayed. */
    @Override
    public CompletableFuture<Optional<Instant>> watermark(BucketTables tables, Instant asOf, Planning planning) {
        return completedFuture(Optional.empty());
    }

    @Override
    public CompletableFuture<JournalSpan> journalSpan(BucketTables tables, Instant asOf, Planning planning) {
        BucketCopy copy = buckets.get(tables.bucket().name());
        return completedFuture(copy == null ? new JournalSpan(null, null) : copy.journalSpan());
    }

    @Override
    public String nextStep(BucketTables tables, TableKind kind) {
        return tables.state(kind) == TableState.FAILED
                ? "Replace or remove what the error names. No restart is needed."
                : "Copy the %s table as Parquet into <namespace>/%s/ under bucketscope.files.directory."
                        .formatted(kind.label(), kind.label());
    }

    @Override
    public Optional<Problem> explainFailureIn(Database database) {
        try {
            buckets.values().stream()
                    .filter(bucket -> bucket.namespace().equals(database.namespace()))
                    .flatMap(bucket -> bucket.copies().stream())
                    .map(TableCopy::parquet)
                    .filter(Objects::nonNull)
                    .forEach(ParquetTable::verify);
            return Optional.empty();
        } catch (UnreadableTable unreadable) {
            return Optional.of(unreadable.asProblem());
        }
    }

    private Map<String, BucketCopy> refresh() {
        Map<TableDirectory, TableCopy> current = new HashMap<>();
        for (TableDirectory directory : TableDirectory.scan(root)) {
            TableCopy.kindOf(directory)
                    .ifPresent(kind -> current.put(
                            directory,
                            Objects.requireNonNullElseGet(inspected.get(directory), () -> inspect(directory, kind))));
        }
        if (!current.equals(inspected)) {
            inspected = current;
            buckets = BucketCopy.group(current.values());
            published = new HashMap<>();
        }
        return buckets;
    }

    private TableCopy inspect(TableDirectory directory, TableKind kind) {
        TableCopy copy = TableCopy.inspect(duckDb, directory, kind);
        if (copy.error() != null) {
            log.warn("{}", copy.error());
        }
        return copy;
    }
}
