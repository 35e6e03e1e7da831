package io.bucketscope.multibucket;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.bucketscope.catalog.Bucket;
import io.bucketscope.catalog.BucketQuestion;
import io.bucketscope.catalog.BucketTables;
import io.bucketscope.catalog.Catalog;
import io.bucketscope.engine.EngineKind;
import io.bucketscope.engine.Futures;
import io.bucketscope.parameter.Format;
import io.bucketscope.parameter.Parameter;
import io.bucketscope.problem.Problem;
import io.bucketscope.problem.ProblemType;
import io.bucketscope.question.Definition;
import io.bucketscope.question.Facts;
import io.bucketscope.question.Planning;
import io.bucketscope.question.Query;
import io.bucketscope.question.Question;
import io.bucketscope.question.Request;
import io.bucketscope.question.Restarts;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.PatternMatchUtils;

/**
 * A bucket's question, asked of every bucket that matches. Each bucket has its own query, because Athena cannot reach
 * across Regions, and because one table that cannot be read would fail a union of all.
 */
public abstract class AcrossBuckets implements Question<AcrossBuckets.OnEngine> {

    /** The buckets are looked up while planning, so that an execution's id does not grow with their number. */
    public record OnEngine(EngineKind engine) implements Facts {}

    private static final int MOST_BUCKETS = 500;

    /** Half of the queries that Athena is given at once by default. */
    private static final int AT_ONCE = 10;

    private static final String ANY_TEXT = "*";

    private static final Parameter<String> PATTERNS = Parameter.repeatable(
            "bucket",
            Format.matching(
                    "(?!([^*]*\\*){5})[A-Za-z0-9._*-]{1,255}",
                    "a bucket's name, or a pattern with up to four *; repeat bucket to give several"),
            "Names, or patterns in which `*` stands for any text. Default: every bucket that you may see.");

    private final BucketQuestion question;
    private final Catalog catalog;
    private final Definition definition;

    /** @param rowType {@code bucket}, and then the question's own row */
    protected AcrossBuckets(BucketQuestion question, Class<? extends Record> rowType, Catalog catalog) {
        Definition single = question.definition();
        this.question = question;
        this.catalog = catalog;
        this.definition = new Definition(
                single.name() + "-across-buckets",
                single.path().replace("/buckets/{bucket}", ""),
                new Definition.Subject(null, single.subject().reuse()),
                single.summary() + ", across buckets",
                "The rows of `%s` for up to %d buckets, in order of name. A bucket that cannot be read has no row, and is named in a warning."
                        .formatted(single.path(), MOST_BUCKETS),
                Stream.concat(Stream.of(PATTERNS), single.parameters().stream()).toList(),
                rowType,
                single.limit());
    }

    @Override
    public final Definition definition() {
        return definition;
    }

    @Override
    public final Class<OnEngine> factsType() {
        return OnEngine.class;
    }

    @Override
    public final void check(Request request) {
        namesIn(request).forEach(name -> request.view().requireBucket(Bucket.NAME.read(name)));
        question.check(request);
    }

    @Override
    public final CompletableFuture<OnEngine> locate(Request request) {
        return completedFuture(new OnEngine(catalog.engine()));
    }

    @Override
    public final CompletableFuture<Query> plan(Request request, OnEngine facts, Planning planning) {
        return matching(request).thenCompose(buckets -> {
            List<CompletableFuture<Part>> parts = new ArrayList<>();
            for (String bucket : buckets) {
                CompletableFuture<?> turn =
                        parts.size() < AT_ONCE ? completedFuture(null) : parts.get(parts.size() - AT_ONCE);
                parts.add(turn.thenCompose(ready -> ask(bucket, request, planning)));
            }
            planning.whenEnded(() -> parts.forEach(part -> part.cancel(false)));
            return Futures.all(parts.stream()).thenApply(Part::combine);
        });
    }

    private CompletableFuture<SortedSet<String>> matching(Request request) {
        List<String> given = request.arguments().all(PATTERNS);
        String[] patterns = given.isEmpty() ? new String[] {ANY_TEXT} : given.toArray(String[]::new);
        // Names alone take no permission to list the account's buckets.
        boolean namesAlone = namesIn(request).count() == patterns.length;
        CompletableFuture<List<Bucket>> listed = namesAlone ? completedFuture(List.of()) : catalog.buckets();
        return listed.thenApply(all -> {
            SortedSet<String> buckets = Stream.concat(
                            namesIn(request), all.stream().map(Bucket::name))
                    .filter(name -> request.view().sees(name) && PatternMatchUtils.simpleMatch(patterns, name))
                    .collect(Collectors.toCollection(TreeSet::new));
            if (buckets.isEmpty()) {
                throw ProblemType.BUCKET_NOT_FOUND
                        .because("No bucket that you may see matches " + Problem.quote(String.join(", ", patterns))
                                + ".")
                        .withFix("GET /v1/buckets lists the buckets.");
            }
            if (buckets.size() > MOST_BUCKETS) {
                throw ProblemType.QUERY_TOO_LARGE
                        .because("%d buckets match, and one question takes at most %d."
                                .formatted(buckets.size(), MOST_BUCKETS))
                        .withFix("Narrow the bucket patterns.");
            }
            return buckets;
        });
    }

    private CompletableFuture<Part> ask(String bucket, Request asked, Planning planning) {
        Request request = new Request(
                question.definition().name(), bucket, asked.arguments().without(List.of(PATTERNS)), asked.view());
        return question.locate(request)
                .thenCompose(located -> Restarts.untilFilesStandStill(
                        located, () -> question.locate(request), tables -> read(request, tables, planning)))
                .exceptionally(failure -> {
                    Problem problem = Problem.of(failure);
                    planning.partFailed(problem);
                    return new Part.Unread(bucket, problem);
                });
    }

    private CompletableFuture<Part> read(Request request, BucketTables tables, Planning planning) {
        String bucket = request.subject();
        return question.plan(request, requireMetadata(tables), planning)
                .thenCompose(query -> planning.mayRun()
                        ? planning.runPart(query).<Part>thenApply(rows -> new Part.Read(bucket, query, rows))
                        : completedFuture(new Part.Read(bucket, query, null)));
    }

    /** A pattern must not set off the listing of every bucket in an account. */
    private static BucketTables requireMetadata(BucketTables tables) {
        if (tables.database() == null) {
            throw ProblemType.TABLE_MISSING
                    .because("It has no S3 Metadata.")
                    .withFix("To have it listed, ask under /v1/buckets/"
                            + tables.bucket().name() + ".");
        }
        return tables;
    }

    private static Stream<String> namesIn(Request request) {
        return request.arguments().all(PATTERNS).stream().filter(pattern -> !pattern.contains(ANY_TEXT));
    }
}
