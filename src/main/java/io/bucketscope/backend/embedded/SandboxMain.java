package io.bucketscope.backend.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** The process in which one piece of free SQL runs. It reads a task, writes an outcome and ends. */
public final class SandboxMain {

    /** @param preparation statements that create the views and then lock the configuration */
    record Task(List<String> preparation, String sqlLiteral, String fileLiteral) {}

    record Outcome(List<Column> columns, @Nullable String error) {}

    private SandboxMain() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        // Everything slow happens before the task comes, so that a spare process answers at once.
        Connection duckDb = new DuckDBDriver().connect("jdbc:duckdb:", DuckDb.withoutExtensionDownloads());
        ObjectReader tasks = JsonMapper.shared().readerFor(Task.class);
        ObjectWriter outcomes = JsonMapper.shared().writerFor(Outcome.class);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String line = input.readLine();
        if (line != null) {
            // Standard input closes when the service ends, even if it is killed, and this process must not outlive it.
            CompletableFuture.runAsync(() -> input.lines().forEach(ignored -> {}))
                    .whenComplete((ended, failure) -> Runtime.getRuntime().halt(1));
            outcomes.writeValue(System.out, run(duckDb, tasks.readValue(line)));
        }
        Runtime.getRuntime().halt(0);
    }

    private static Outcome run(Connection duckDb, Task task) {
        try (Statement statement = duckDb.createStatement()) {
            for (String step : task.preparation()) {
                statement.execute(step);
            }
            // query() takes the SQL as a value and runs nothing but a single SELECT.
            String rows = "from query(" + task.sqlLiteral() + ")";
            List<Column> columns = new ArrayList<>();
            StringJoiner cells = new StringJoiner(", ", "select ", " " + rows);
            ResultSet described = statement.executeQuery("describe " + rows);
            while (described.next()) {
                String type = described.getString("column_type");
                boolean nested = type.matches("(?s)(STRUCT|MAP|UNION|TUPLE).*|.*]");
                columns.add(new Column(
                        described.getString("column_name"), nested ? ColumnType.JSON : ColumnType.ofSql(type)));
                cells.add((nested ? "to_json(#%1$d) c%1$d" : "#%1$d c%1$d").formatted(columns.size()));
            }
            statement.execute(Run.copy(cells.toString(), task.fileLiteral()));
            return new Outcome(columns, null);
        } catch (SQLException failure) {
            return new Outcome(List.of(), failure.getMessage());
        }
    }
}
