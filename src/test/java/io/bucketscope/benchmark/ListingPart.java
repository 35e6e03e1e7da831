package io.bucketscope.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.base.runtime.Futures;
import io.bucketscope.standin.Minio;
import io.bucketscope.support.PackagedService;
import io.bucketscope.support.Programs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import software.amazon.awssdk.core.sync.RequestBody;

/** The listing fallback beside the AWS CLI, on MinIO. */
record ListingPart(Bench bench) {

    private static final int OBJECTS = 30_000;

    void run() throws IOException {
        try (Minio minio = new Minio(bench.work.resolve("minio"))) {
            if (minio.s3.listBuckets().buckets().isEmpty()) {
                fill(minio);
            }
            Map<String, String> environment = PackagedService.awsAt(minio.url);
            try (PackagedService service = new PackagedService(environment, "-Xmx256m", "bucketscope.source=aws")) {
                List<Long> ours = new ArrayList<>();
                List<Long> peers = new ArrayList<>();
                for (int round = 0; round < 5; round++) {
                    ours.add(Bench.millis(() -> assertThat(
                                    Bench.answer(service.owner().fresh(), "/v1/buckets/listed/inventory/summary")
                                            .column("objects"))
                            .containsExactly("" + OBJECTS)));
                    peers.add(Bench.millis(() -> assertThat(Programs.run(
                                    environment,
                                    List.of(
                                            "aws",
                                            "--endpoint-url",
                                            minio.url,
                                            "s3",
                                            "ls",
                                            "s3://listed",
                                            "--recursive",
                                            "--summarize")))
                            .contains("Total Objects: " + OBJECTS)));
                }
                bench.faster("listing 30,000 objects", Bench.median(ours.stream()), Bench.median(peers.stream()), 2);
            }
        }
    }

    private static void fill(Minio minio) {
        minio.s3.createBucket(create -> create.bucket("listed"));
        ExecutorService writers = Executors.newFixedThreadPool(16);
        Futures.all(IntStream.range(0, OBJECTS)
                        .mapToObj(number -> CompletableFuture.runAsync(
                                () -> minio.s3.putObject(
                                        put -> put.bucket("listed")
                                                .key("team-" + number % 12 + "/day-" + number % 35 + "/" + number
                                                        + ".log"),
                                        RequestBody.fromString("x")),
                                writers)))
                .join();
        writers.shutdown();
    }
}
