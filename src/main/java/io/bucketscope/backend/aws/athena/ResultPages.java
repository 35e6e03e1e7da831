package io.bucketscope.backend.aws.athena;

import static java.util.Objects.requireNonNullElse;

import io.bucketscope.backend.aws.AwsProblems;
import io.bucketscope.base.problem.Problem;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.ColumnType;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.RowReader;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;
import software.amazon.awssdk.services.athena.model.Datum;
import software.amazon.awssdk.services.athena.model.GetQueryResultsResponse;
import software.amazon.awssdk.services.athena.model.InvalidRequestException;
import software.amazon.awssdk.services.athena.model.ResourceNotFoundException;
import software.amazon.awssdk.services.athena.model.Row;

/** A result read through GetQueryResults. A position is a row's index in a page, and the token of that page. */
final class ResultPages implements Result {

    private static final int ROWS_PER_CALL = 1000;

    private final String id;
    private final Instant completedAt;
    private final AthenaApi api;
    private final Supplier<List<Column>> columns = SingletonSupplier.of(this::fetchColumns);

    ResultPages(String id, Instant completedAt, AthenaApi api) {
        this.id = id;
        this.completedAt = completedAt;
        this.api = api;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Instant completedAt() {
        return completedAt;
    }

    @Override
    public List<Column> columns() {
        return columns.get();
    }

    @Override
    public RowReader read(@Nullable String position) {
        // The first row of the first page holds the column names.
        String[] indexAndToken = requireNonNullElse(position, "1:").split(":", 2);
        return new Reader(Integer.parseInt(indexAndToken[0]), indexAndToken[1]);
    }

    private List<Column> fetchColumns() {
        return Column.withUniqueNames(fetch("", 1).resultSet().resultSetMetadata().columnInfo().stream()
                .map(column -> new Column(column.name(), ColumnType.ofSql(column.type())))
                .toList());
    }

    private GetQueryResultsResponse fetch(String token, int rows) {
        try {
            return api.page(id, token.isEmpty() ? null : token, rows).join();
        } catch (CompletionException failure) {
            Throwable cause = Problem.unwrap(failure);
            throw cause instanceof InvalidRequestException || cause instanceof ResourceNotFoundException
                    ? AthenaFailures.resultExpired()
                    : AwsProblems.explain("athena:GetQueryResults", cause);
        }
    }

    private final class Reader implements RowReader {

        private int index;
        private String token;
        private GetQueryResultsResponse page;

        Reader(int index, String token) {
            this.index = index;
            this.token = token;
            this.page = fetch(token, ROWS_PER_CALL);
        }

        @Override
        public @Nullable String @Nullable [] next() {
            // A full page has a token even if nothing follows, so a page may be empty.
            while (index >= rows().size()) {
                if (page.nextToken() == null) {
                    return null;
                }
                token = page.nextToken();
                page = fetch(token, ROWS_PER_CALL);
                index = 0;
            }
            return rows().get(index++).data().stream().map(Datum::varCharValue).toArray(String[]::new);
        }

        @Override
        public String position() {
            return index == rows().size() && page.nextToken() != null ? "0:" + page.nextToken() : index + ":" + token;
        }

        @Override
        public void close() {}

        private List<Row> rows() {
            return page.resultSet().rows();
        }
    }
}
