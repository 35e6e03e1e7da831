package io.bucketscope.result;

import io.bucketscope.engine.Result;
import io.bucketscope.question.Column;
import io.bucketscope.question.Query;
import java.util.List;

/** A query together with its rows. */
public record Answer(Query query, Result result) {

    public List<Column> columns() {
        return query.columns();
    }
}
