package io.bucketscope.backend.aws.athena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.bucketscope.standin.AwsScenario;
import io.bucketscope.standin.FakeQuery;
import io.bucketscope.standin.FakeWorkgroup;
import io.bucketscope.standin.SqlBackend;
import io.bucketscope.support.Reply;
import io.bucketscope.support.RunningService;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailuresTest extends AwsScenario {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            FAILED    | 1006 | CATALOG_NOT_FOUND: line 1:15: Catalog 's3tablescatalog/aws-s3' does not exist | 502 | catalog-not-found     | s3tablescatalog
            FAILED    | 1500 | User is not authorized to perform: glue:GetTable                              | 502 | aws-access-denied     | s3tables
            FAILED    | 1500 | Principal does not have any privilege on specified resource                   | 502 | lake-formation-denied | grant
            FAILED    | 233  | Iceberg cannot access the requested resource                                  | 502 | lake-formation-denied | grant
            FAILED    | 1301 | TABLE_NOT_FOUND: line 1:15: Table 'inventory' does not exist                  | 409 | table-not-found       | /v1/buckets
            CANCELLED | 0    | Query cancelled! : Bytes scanned limit was exceeded                           | 422 | scan-limit-exceeded   | BytesScannedCutoffPerQuery
            CANCELLED | 0    | Query timeout                                                                 | 504 | query-timeout         | prefix
            FAILED    | 206  | The query ran too long                                                        | 504 | query-timeout         | prefix
            FAILED    | 1401 | Rate exceeded                                                                 | 503 | aws-throttled         | quota
            FAILED    | 0    | Query exhausted resources at this scale factor                                | 422 | query-too-large       | freshness=inventory
            """)
    void athenasFailuresBecomeProblemsWithAFix(
            String state, int type, String message, int status, String code, String fix) {
        script.failures.add(new SqlBackend.QueryFailure(state, type, false, message));

        assertThat(owner.get(summary()).isProblem(status, code, message).text("/fix"))
                .contains(fix);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            StartQueryExecution            | 400 | AccessDeniedException | 502 | aws-access-denied | athena:StartQueryExecution
            StartQueryExecution            | 400 | ThrottlingException   | 503 | aws-throttled     | quota
            GetQueryExecution              | 400 | AccessDeniedException | 502 | aws-access-denied | athena:GetQueryExecution
            GetObject                      | 403 | AccessDenied          | 502 | aws-access-denied | s3:GetObject
            GetBucketMetadataConfiguration | 403 | AccessDenied          | 502 | aws-access-denied | s3:GetBucketMetadataTableConfiguration
            GetBucketMetadataConfiguration | 400 | ExpiredToken          | 502 | aws-credentials   | aws sso login
            """)
    void aRefusedCallNamesWhatIsNeededAndIsForgottenOnceAllowed(
            String operation, int awsStatus, String awsCode, int status, String code, String fix) {
        aws.refuse(operation, awsStatus, awsCode, "no");
        assertThat(owner.get(summary()).isProblem(status, code).text("/fix")).contains(fix);

        aws.allow(operation);
        owner.get(summary()).ok();
    }

    @Test
    void aRetryableFailureIsRetriedUnderANewTokenAFewTimes() {
        SqlBackend.QueryFailure passing = new SqlBackend.QueryFailure("FAILED", 100, true, "internal");
        script.failures.addAll(List.of(passing, passing));
        owner.get(summary()).ok();
        assertThat(aws.athena().questions()).hasSize(3);

        script.failures.addAll(List.of(passing, passing, passing, passing));
        owner.fresh().get(summary()).isProblem(502, "query-failed");
        assertThat(aws.athena().questions()).hasSize(6);
    }

    @Test
    void aQuestionOutlivesCredentialsThatExpireForAWhile() {
        CompletableFuture<Void> gate = script.hold();
        String running = owner.async().get(summary()).execution();
        question(1);

        aws.setCredentialsExpired(true);
        int polls = aws.calls("GetQueryExecution");
        int starts = aws.calls("StartQueryExecution");
        String starting = owner.async().get(summary(), "prefix", "later/").execution();
        await().until(() -> aws.calls("GetQueryExecution") > polls + 1 && aws.calls("StartQueryExecution") > starts);
        aws.setCredentialsExpired(false);
        gate.complete(null);

        assertThat(Stream.of(running, starting)
                        .map(execution -> owner.waiting().get(execution).text("/state")))
                .containsOnly("SUCCEEDED");
    }

    @Test
    void aQueryThatIsCancelledMeanwhileIsStoppedOnceTheyAreRenewed() {
        script.hold();
        String execution = owner.async().get(summary()).execution();
        FakeQuery query = question(1);

        aws.setCredentialsExpired(true);
        assertThat(owner.delete(execution).text("/state")).isEqualTo("CANCELLED");
        aws.setCredentialsExpired(false);

        await().until(() -> query.state().equals("CANCELLED"));
    }

    @Test
    void aQueryPastItsDeadlineIsStopped() {
        script.hold();
        CompletableFuture<Reply> waiter = owner.getLater(summary());
        FakeQuery query = question(1);

        clock.advance(Duration.ofMinutes(31));

        waiter.join().isProblem(504, "query-timeout");
        await().until(() -> query.state().equals("CANCELLED"));
    }

    @Test
    void withOneCallInFiveFailingAHundredQuestionsEndRightAndStartOnce() {
        aws.beUnreliable(1);

        IntStream.range(0, 100)
                .mapToObj(number -> owner.waiting().getLater(summary(), "prefix", "p" + number))
                .toList()
                .forEach(reply -> assertThat(reply.join().column("objects")).containsExactly("626"));

        assertThat(aws.athena().questions()).hasSize(100);
    }

    @Test
    void whenTheAccountIsAtItsLimitQuestionsWaitTheirTurn() {
        owner.get(summary()).ok();
        aws.athena().mostActive = 1;
        CompletableFuture<Void> gate = script.hold();
        List<CompletableFuture<Reply>> replies = Stream.of("a", "b")
                .map(prefix -> owner.waiting().getLater(summary(), "prefix", prefix))
                .toList();
        await().atMost(Duration.ofSeconds(20)).until(() -> aws.calls("StartQueryExecution") > 11);

        gate.complete(null);

        replies.forEach(reply -> reply.join().ok());
        assertThat(aws.athena().questions()).hasSize(3);
    }

    @Test
    void aFullQueueRefusesWith429AndWhatItHoldsStillSucceeds() {
        try (RunningService small = standIn.startService(
                FakeWorkgroup.ENCRYPTED,
                "bucketscope.athena.max-active-queries=1",
                "bucketscope.athena.max-queued-queries=2")) {
            CompletableFuture<Void> gate = script.hold();
            List<CompletableFuture<Reply>> replies = Stream.of("a", "b", "c", "d")
                    .map(prefix ->
                            small.owner().waiting().getLater(summary(), "prefix", prefix, "freshness", "inventory"))
                    .toList();

            Reply refused = (Reply) CompletableFuture.anyOf(replies.toArray(CompletableFuture[]::new))
                    .join();
            gate.complete(null);

            assertThat(refused.isProblem(429, "too-many-queries").header("Retry-After"))
                    .isNotNull();
            assertThat(replies.stream().map(reply -> reply.join().status()))
                    .containsExactlyInAnyOrder(200, 200, 200, 429);
        }
    }
}
