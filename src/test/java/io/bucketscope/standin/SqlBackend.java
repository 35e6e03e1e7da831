package io.bucketscope.standin;

import java.util.List;

/** What runs the SQL that the stand-in's Athena receives. */
public interface SqlBackend {

    /** Blocks. Gives the sink the columns and then each row, and returns the bytes scanned. */
    long run(String sql, String namespace, Sink sink) throws Exception;

    interface Sink {
        void columns(List<String> names, List<String> types);

        void row(List<String> cells);
    }

    /** Ends a query as Athena would end it. */
    final class QueryFailure extends RuntimeException {

        final String state;
        final int type;
        final boolean retryable;

        public QueryFailure(String state, int type, boolean retryable, String message) {
            super(message);
            this.state = state;
            this.type = type;
            this.retryable = retryable;
        }
    }
}
