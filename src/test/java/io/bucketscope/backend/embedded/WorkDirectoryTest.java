package io.bucketscope.backend.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.support.ParquetFiles;
import io.bucketscope.support.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkDirectoryTest {

    @Test
    void aStartRemovesWhatAKilledReplicaLeftAndSparesLiveOnes(@TempDir Path tables) throws Exception {
        Path ofThisProcess = ParquetFiles.duckDb().workDirectory();
        Process killed = startReplica();
        Process live = startReplica();
        try {
            Path abandoned = resultOf(killed);
            Path inUse = resultOf(live);
            killed.destroyForcibly().waitFor();

            RunningService.onFiles(Clock.systemUTC(), tables).close();

            assertThat(abandoned.getParent()).doesNotExist();
            assertThat(inUse).exists();
            assertThat(ofThisProcess).exists();
        } finally {
            killed.destroyForcibly();
            live.getOutputStream().close();
            live.waitFor();
        }
    }

    private static Process startReplica() throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + WorkDirectory.PARENT,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Replica.class.getName())
                .start();
    }

    private static Path resultOf(Process replica) throws IOException {
        return Path.of(replica.inputReader(UTF_8).readLine());
    }

    /** Keeps a result until its input ends. */
    static final class Replica {

        public static void main(String[] arguments) throws IOException {
            try (WorkDirectory directory = WorkDirectory.create()) {
                System.out.println(Files.writeString(directory.path().resolve("result.csv"), "a/key"));
                System.in.readAllBytes();
            }
        }
    }
}
