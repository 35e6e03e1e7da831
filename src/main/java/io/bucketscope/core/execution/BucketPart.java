package io.bucketscope.core.execution;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Query;
import io.bucketscope.core.question.Warning;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one bucket adds to an answer. */
sealed interface BucketPart {

    Stream<Warning> warnings();

    /** @param rows null in a dry run */
    record Read(String bucket, Query query, @Nullable Result rows) implements BucketPart {

        @Override
        public Stream<Warning> warnings() {
            return query.warnings().stream()
                    .map(warning -> new Warning(warning.code(), "Bucket '" + bucket + "': " + warning.message()));
        }
    }

    record Unread(String bucket, Problem problem) implements BucketPart {

        @Override
        public Stream<Warning> warnings() {
            return Stream.of(new Warning(
                    "bucket-not-read",
                    (cause() + " " + requireNonNullElse(problem.body().fix(), "")).strip()));
        }

        String cause() {
            return "Bucket '" + bucket + "' was not read. " + problem.body().detail();
        }
    }

    /** The answer shows the first bucket's SQL. If no bucket was read it fails, since no rows would pass for good news. */
    static Query combine(List<BucketPart> parts) {
        List<Read> read = only(Read.class, parts);
        List<Unread> unread = only(Unread.class, parts);
        if (read.isEmpty()) {
            Problem problem = unread.get(0).problem();
            String others = unread.size() == 1 ? "" : " Nor were the %d others.".formatted(unread.size() - 1);
            Problem whole = problem.type()
                    .because(unread.get(0).cause() + others)
                    .withFix("Ask each bucket under /v1/buckets for its own cause and fix.");
            throw problem.retryAfter().map(whole::withRetryAfter).orElse(whole);
        }
        Query first = read.get(0).query();
        Map<String, Object> resolved = new TreeMap<>(first.resolved());
        // What differs between buckets, as their prices may, is true of no answer about them all.
        read.forEach(
                part -> resolved.entrySet().retainAll(part.query().resolved().entrySet()));
        resolved.put("unreadBuckets", unread.stream().map(Unread::bucket).toList());
        List<Column> columns = Stream.concat(
                        Stream.of(new Column("bucket", ColumnType.STRING)), first.columns().stream())
                .toList();
        return new Query(
                first.database(),
                first.sql(),
                columns,
                first.limit(),
                parts.stream().flatMap(BucketPart::warnings).toList(),
                resolved,
                oldest(read));
    }

    static Result rowsOf(List<BucketPart> parts, List<Column> columns) {
        List<Read> read = only(Read.class, parts);
        return new ConcatenatedResults(
                columns,
                read.stream().map(Read::bucket).toList(),
                read.stream().map(part -> requireNonNull(part.rows())).toList());
    }

    /** An answer is only as recent as its oldest part. */
    private static @Nullable Provenance oldest(List<Read> parts) {
        return parts.stream()
                .flatMap(part -> Stream.ofNullable(part.query().provenance()))
                .min(Comparator.comparing(known -> requireNonNullElse(known.asOf(), Instant.MAX)))
                .orElse(null);
    }

    private static <P extends BucketPart> List<P> only(Class<P> kind, List<BucketPart> parts) {
        return parts.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
