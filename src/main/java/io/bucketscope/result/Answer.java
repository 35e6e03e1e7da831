package io.bucketscope.result;

import io.bucketscope.engine.Column;
import io.bucketscope.engine.Result;
import io.bucketscope.question.Query;
import java.util.List;

/** A query together with its rows. */
public record Answer(Query query, Result result) {

    /** May block. */
    public List<Column> columns() {
        return query.columns().isEmpty() ? result.columns() : query.columns();
    }
}
