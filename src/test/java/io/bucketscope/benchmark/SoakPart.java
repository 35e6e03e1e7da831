package io.bucketscope.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.backend.demo.simulator.Actor;
import io.bucketscope.backend.demo.simulator.Content;
import io.bucketscope.standin.FakeAccount;
import io.bucketscope.support.Client;
import io.bucketscope.support.PackagedService;
import io.bucketscope.support.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Ten minutes of clients that stall or vanish, distinct questions without end, and the largest payloads, in a heap of 256 MB. */
record SoakPart(Bench bench) {

    private static final int MINUTES = 10;
    private static final String BUCKET = "/v1/buckets/media/";

    void run() throws Exception {
        FakeAccount aws = bench.newAccount();
        aws.s3()
                .bucket("media")
                .objects
                .state
                .put(
                        Actor.LIFECYCLE,
                        Instant.now(),
                        "key",
                        new Content(1, "tag", "STANDARD", null, Map.of(), Map.of()));
        String payload = "x".repeat(1 << 20);
        aws.athena().runOn((sql, namespace, sink) -> {
            if (!sql.contains("text_value")) {
                return aws.athena().script.run(sql, namespace, sink);
            }
            sink.columns(Collections.nCopies(7, "column"), Collections.nCopies(7, "varchar"));
            IntStream.range(0, 20)
                    .forEach(row -> sink.row(Arrays.asList("key", null, "note", payload, "1", null, "{}")));
            return 0;
        });
        try (PackagedService service = bench.service("bucketscope.limits.daily-scan=1000TB")) {
            Client client = service.owner();
            Instant end = Instant.now().plus(Duration.ofMinutes(MINUTES));
            Map<Integer, AtomicLong> statuses = new ConcurrentHashMap<>();
            Consumer<Reply> count = reply -> statuses.computeIfAbsent(reply.status(), status -> new AtomicLong())
                    .incrementAndGet();
            Deque<Socket> stalled = new ArrayDeque<>();
            List<CompletableFuture<Void>> loads = List.of(
                    every(
                            20,
                            end,
                            () -> count.accept(client.async()
                                    .get(
                                            BUCKET + "inventory/summary",
                                            "prefix",
                                            UUID.randomUUID().toString()))),
                    every(
                            500,
                            end,
                            () -> count.accept(service.as("media-team")
                                    .send(
                                            "PUT",
                                            BUCKET + "object-annotations",
                                            payload,
                                            "key",
                                            "key",
                                            "name",
                                            "note"))),
                    every(2000, end, () -> count.accept(service.as("reader").get(BUCKET + "annotations"))),
                    every(1000, end, () -> stall(service, stalled)));
            List<long[]> samples = new ArrayList<>();
            for (int minute = 1; minute <= MINUTES; minute++) {
                Thread.sleep(Duration.ofMinutes(1).toMillis());
                long[] sample = {
                    Bench.status(service, "VmRSS") >> 10,
                    Bench.status(service, "Threads"),
                    Path.of("/proc/" + service.process.pid() + "/fd").toFile().list().length,
                    Bench.millis(() -> client.get("/actuator/health/liveness").ok())
                };
                samples.add(sample);
                System.out.printf(
                        "minute %d: %d MB resident, %d threads, %d descriptors, health in %d ms, replies %s%n",
                        minute, sample[0], sample[1], sample[2], sample[3], statuses);
            }
            loads.forEach(CompletableFuture::join);
            service.log()
                    .lines()
                    .filter(line -> line.matches(".*( ERROR |OutOfMemoryError).*"))
                    .limit(10)
                    .forEach(System.out::println);
            boolean level = IntStream.range(0, 3)
                    .allMatch(figure -> samples.get(MINUTES - 1)[figure]
                            <= 1.25
                                    * samples.subList(0, MINUTES / 2).stream()
                                            .mapToLong(sample -> sample[figure])
                                            .max()
                                            .orElseThrow());
            bench.target(
                    "soak",
                    "memory, threads and descriptors end within a quarter of their peak in the first half",
                    level && !statuses.containsKey(500) && !service.log().contains("OutOfMemoryError"));
        }
    }

    /** Asks for a large page or stream and never reads it. The oldest of these clients vanishes. */
    private static void stall(PackagedService service, Deque<Socket> stalled) {
        Reply asked = service.as("auditor").get(BUCKET + "annotations", "pageSize", "1");
        if (asked.status() != 200) {
            return;
        }
        try {
            Socket socket = new Socket(
                    InetAddress.getLoopbackAddress(),
                    URI.create(service.owner().base()).getPort());
            String query = ThreadLocalRandom.current().nextBoolean()
                    ? "format=ndjson"
                    : "pageSize=" + ThreadLocalRandom.current().nextInt(10, 10_000);
            socket.getOutputStream()
                    .write("GET %s/results?%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer auditor\r\n\r\n"
                            .formatted(asked.execution(), query)
                            .getBytes(UTF_8));
            stalled.add(socket);
            if (stalled.size() > 100) {
                stalled.removeFirst().close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static CompletableFuture<Void> every(int millis, Instant end, Runnable request) {
        return CompletableFuture.runAsync(
                () -> {
                    while (Instant.now().isBefore(end)) {
                        request.run();
                        LockSupport.parkNanos(millis * 1_000_000L);
                    }
                },
                task -> new Thread(task).start());
    }
}
