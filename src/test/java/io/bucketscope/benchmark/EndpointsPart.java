package io.bucketscope.benchmark;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.standin.FakeAccount;
import io.bucketscope.standin.Trino;
import io.bucketscope.support.Client;
import io.bucketscope.support.PackagedService;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/** Every bucket question over HTTP on each engine, with other keys than the SQL was tuned on, and the start. */
record EndpointsPart(Bench bench) {

    private static final List<LargeBucket> BUCKETS = List.of(
            new LargeBucket("small", 30_000, 24_000, LargeBucket.CUSTOMERS),
            new LargeBucket("large", 10_000_000, 9_999_999, LargeBucket.CUSTOMERS));

    private static final List<String> QUESTIONS = List.of(
            "inventory/summary",
            "inventory/summary?prefix=customers/ab",
            "inventory/breakdown?by=tag:env",
            "inventory/prefixes?depth=2",
            "inventory/objects",
            "inventory/duplicates",
            "journal/events?since=2026-12-20",
            "journal/activity?since=2026-12-20",
            "journal/requesters?since=2026-12-20",
            "annotations?where=$.state=FAILED",
            "annotations/names");

    void run() throws Exception {
        start();
        Map<String, StringBuilder> table = new LinkedHashMap<>();
        for (LargeBucket bucket : BUCKETS) {
            try (PackagedService service = new PackagedService(
                    Map.of(),
                    "-Xmx256m",
                    "bucketscope.source=files",
                    "bucketscope.files.directory=" + bucket.write(bench.work))) {
                time(service.owner(), bucket, table);
            }
        }
        Trino trino = Trino.running();
        FakeAccount aws = bench.newAccount();
        aws.athena().runOn(trino);
        try (PackagedService service = bench.service()) {
            for (LargeBucket bucket : BUCKETS) {
                bucket.serve(bench.work, aws, trino);
                time(service.owner(), bucket, table);
            }
        }
        System.out.println("| Question | Embedded, small | Embedded, large | Trino, small | Trino, large |");
        table.forEach((question, cells) -> System.out.println("| `" + question + "` |" + cells));
    }

    private void start() throws IOException {
        long began = System.currentTimeMillis();
        try (PackagedService demo = new PackagedService(Map.of())) {
            long listening = System.currentTimeMillis() - began;
            Bench.answer(demo.owner(), "/v1/buckets/example-media/inventory/summary");
            System.out.printf(
                    "The demo listens after %d ms, and gives its first answer after %d ms%n",
                    listening, System.currentTimeMillis() - began);
            for (String question : List.of("storage", "trend", "activity", "bucket-properties")) {
                Runnable ask = () -> Bench.answer(demo.owner().fresh(), "/v1/lens/example-dashboard/" + question);
                System.out.printf(
                        "Lens %s on the demo: %d ms%n",
                        question,
                        Bench.median(Stream.generate(() -> Bench.millis(ask)).limit(3)));
            }
            Runnable sql = () -> demo.owner()
                    .sql("bucket", "example-media", "select count(*) from journal")
                    .ok();
            System.out.printf(
                    "Free SQL on the demo, back to back: %d ms%n",
                    Bench.median(Stream.generate(() -> Bench.millis(sql)).limit(3)));
        }
    }

    private static void time(Client client, LargeBucket bucket, Map<String, StringBuilder> table) {
        // The first questions pay for the look-ups and for reading the files' footers.
        Bench.answer(client, bucket.path("inventory/summary?prefix=none"));
        Bench.answer(client, bucket.path("journal/events"));
        for (String question : QUESTIONS.stream()
                .filter(name -> name.startsWith(requireNonNullElse(System.getenv("ONLY_QUESTIONS"), "")))
                .toList()) {
            AtomicLong scanned = new AtomicLong();
            Runnable ask = () -> scanned.set(Bench.answer(client.fresh(), bucket.path(question))
                    .json()
                    .at("/stats/bytesScanned")
                    .asLong());
            long millis =
                    Bench.median(Stream.generate(() -> Bench.millis(ask)).limit(bucket.versions() < 1_000_000 ? 3 : 1));
            table.computeIfAbsent(question, row -> new StringBuilder())
                    .append(" %.2f s%s |"
                            .formatted(
                                    millis / 1e3,
                                    scanned.get() >> 20 == 0 ? "" : ", " + (scanned.get() >> 20) + " MB"));
        }
    }
}
