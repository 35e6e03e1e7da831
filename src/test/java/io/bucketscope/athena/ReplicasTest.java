package io.bucketscope.athena;

import static org.assertj.core.api.Assertions.assertThat;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeQuery;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Client;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two services that share only the signing key and the AWS account. */
class ReplicasTest extends AwsScenario {

    @AutoClose
    private RunningService replica;

    private Client other;

    @BeforeEach
    void startReplica() {
        if (replica == null) {
            replica = startService();
        }
        other = replica.owner();
    }

    @Test
    void theSameQuestionInOneMinuteIsOneQuery() {
        owner.get(summary()).ok();
        other.get(summary()).ok();

        assertThat(aws.athena().queries()).as("the question and the watermark").hasSize(2);
    }

    @Test
    void theOtherPollsAndPagesAnIdThatItHasNeverSeen() {
        List<String> keys = objects(5, "k");
        Reply first = owner.fresh().get(path("inventory/objects"), "pageSize", "2", "modifiedAfter", "1h");
        clock.advance(Duration.ofMinutes(30));
        script.watermark = script.watermark.plus(Duration.ofHours(3));

        assertThat(other.get(first.execution() + "/results", "pageToken", first.text("/nextPageToken"))
                        .column("key"))
                .isEqualTo(keys.subList(2, 5));
        assertThat(other.get(first.execution()).text("/sql")).isEqualTo(first.text("/sql"));
        assertThat(aws.athena().questions()).hasSize(1);
    }

    @Test
    void theOtherCancelsIt() {
        script.hold();
        String execution = owner.async().get(summary()).execution();
        FakeQuery query = question(1);

        other.delete(execution).ok();

        assertThat(query.state()).isEqualTo("CANCELLED");
        assertThat(owner.waiting().get(execution).text("/state")).isEqualTo("CANCELLED");
    }

    @Test
    void aNewAskerMovesPastAFailureAndEachIdKeepsItsOwnOutcome() {
        script.failures.add(new SqlBackend.QueryFailure("FAILED", 1006, false, "broken"));
        CompletableFuture<Void> gate = script.hold();
        String failed = owner.async().get(summary()).execution();
        gate.complete(null);
        assertThat(owner.waiting().get(failed).text("/state")).isEqualTo("FAILED");
        clock.advance(Duration.ofSeconds(1));

        String succeeded = other.get(summary()).ok().execution();

        assertThat(other.get(failed).text("/state")).isEqualTo("FAILED");
        assertThat(owner.get(succeeded).text("/state")).isEqualTo("SUCCEEDED");
        assertThat(aws.athena().questions()).hasSize(2);
    }
}
