package io.bucketscope.standin;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** A real MinIO server on loopback. The program must be on the PATH. */
public final class Minio implements AutoCloseable {

    public static final String SECRET = "dummy-secret";

    public final String url;
    public final S3Client s3;
    private final Process process;

    public Minio(Path directory) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            url = "http://127.0.0.1:" + free.getLocalPort();
        }
        ProcessBuilder server = new ProcessBuilder(
                        "minio",
                        "server",
                        "--quiet",
                        "--address",
                        url.substring("http://".length()),
                        directory.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        server.environment()
                .putAll(Map.of(
                        "MINIO_ROOT_USER",
                        "dummy",
                        "MINIO_ROOT_PASSWORD",
                        SECRET,
                        "MINIO_BROWSER",
                        "off",
                        "MINIO_UPDATE",
                        "off",
                        "MINIO_CI_CD",
                        "on"));
        process = server.start();
        s3 = S3Client.builder()
                .endpointOverride(URI.create(url))
                .forcePathStyle(true)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", SECRET)))
                .build();
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> s3.listBuckets() != null);
    }

    @Override
    public void close() {
        s3.close();
        process.destroyForcibly().onExit().join();
    }
}
