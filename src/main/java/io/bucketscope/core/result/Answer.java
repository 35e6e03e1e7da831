package io.bucketscope.core.result;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.question.Query;
import java.util.List;

/** A query together with its rows. */
public record Answer(Query query, Result result) {

    /** May block. */
    public List<Column> columns() {
        return query.columns().isEmpty() ? result.columns() : query.columns();
    }
}
