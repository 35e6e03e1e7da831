package io.bucketscope.standin;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** One query of the stand-in's Athena. Its rows go to a file in Athena's CSV format. */
public final class FakeQuery implements SqlBackend.Sink {

    public final String id = UUID.randomUUID().toString();
    public final String sql;
    public final String catalog;
    public final String database;
    public final String region;
    final FakeWorkgroup workgroup;
    final Path file;
    /** Only a managed result is paged through the API, so only that is also held in memory in full. */
    final List<List<String>> rows = new ArrayList<>();

    private final Clock clock;
    private final Instant submittedAt;
    List<String> types = List.of();
    private Writer csv;
    private String state = "QUEUED";
    private Instant completedAt;
    private SqlBackend.QueryFailure failure;
    private long bytesScanned;

    FakeQuery(JsonNode request, String region, Path directory, Clock clock) {
        this.sql = request.get("QueryString").asString();
        this.catalog = request.at("/QueryExecutionContext/Catalog").asString("");
        this.database = request.at("/QueryExecutionContext/Database").asString("default");
        this.workgroup = FakeWorkgroup.named(request.path("WorkGroup").asString("primary"));
        this.region = region;
        this.file = directory.resolve(id + ".csv");
        this.clock = clock;
        this.submittedAt = clock.instant();
    }

    void run(SqlBackend backend) {
        moveTo("RUNNING");
        try {
            long scanned;
            try (Writer out = Files.newBufferedWriter(file)) {
                csv = out;
                scanned = backend.run(sql, database, this);
            }
            end("SUCCEEDED", null, scanned);
        } catch (SqlBackend.QueryFailure failed) {
            end(failed.state, failed, 0);
        } catch (Exception broken) {
            end("FAILED", new SqlBackend.QueryFailure("FAILED", 100, false, broken.toString()), 0);
        }
    }

    public synchronized void moveTo(String activeState) {
        if (completedAt == null) {
            state = activeState;
        }
    }

    synchronized void end(String finalState, SqlBackend.QueryFailure cause, long scanned) {
        if (completedAt == null) {
            state = finalState;
            failure = cause;
            bytesScanned = scanned;
            completedAt = clock.instant();
        }
    }

    public synchronized String state() {
        return state;
    }

    public synchronized long millis() {
        return Duration.between(submittedAt, completedAt == null ? clock.instant() : completedAt)
                .toMillis();
    }

    public synchronized long bytesScanned() {
        return bytesScanned;
    }

    public synchronized Instant completedAt() {
        return completedAt;
    }

    @Override
    public void columns(List<String> names, List<String> columnTypes) {
        types = columnTypes;
        row(names);
    }

    @Override
    public void row(List<String> cells) {
        if (workgroup.isManaged() || rows.size() < FakeAthena.PAGE_ROWS) {
            rows.add(cells);
        }
        try {
            csv.write(cells.stream()
                    .map(cell -> cell == null ? "" : '"' + cell.replace("\"", "\"\"") + '"')
                    .collect(joining(",", "", "\n")));
        } catch (IOException full) {
            throw new UncheckedIOException(full);
        }
    }

    synchronized Map<String, Object> describe() {
        Map<String, Object> status = new HashMap<>(Map.of("State", state, "SubmissionDateTime", seconds(submittedAt)));
        if (completedAt != null) {
            status.put("CompletionDateTime", seconds(completedAt));
        }
        if (failure != null) {
            status.put("StateChangeReason", failure.getMessage());
        }
        if (state.equals("FAILED")) {
            status.put(
                    "AthenaError",
                    Map.of(
                            "ErrorCategory",
                            2,
                            "ErrorType",
                            failure.type,
                            "Retryable",
                            failure.retryable,
                            "ErrorMessage",
                            failure.getMessage()));
        }

        return Map.of(
                "QueryExecutionId",
                id,
                "Query",
                sql,
                "WorkGroup",
                workgroup.label(),
                "StatementType",
                "DML",
                "Status",
                status,
                "Statistics",
                Map.of(
                        "DataScannedInBytes",
                        bytesScanned,
                        "QueryQueueTimeInMillis",
                        0,
                        "EngineExecutionTimeInMillis",
                        millis()),
                "ResultConfiguration",
                workgroup.isManaged()
                        ? Map.of()
                        : Map.of("OutputLocation", "s3://" + FakeWorkgroup.RESULTS_BUCKET + "/results/" + id + ".csv"));
    }

    private static BigDecimal seconds(Instant time) {
        return BigDecimal.valueOf(time.toEpochMilli(), 3);
    }
}
