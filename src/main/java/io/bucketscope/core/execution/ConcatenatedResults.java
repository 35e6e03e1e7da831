package io.bucketscope.core.execution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.RowReader;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The buckets' results one after another, each row led by its bucket's name. They stay where their engine put them. */
record ConcatenatedResults(List<Column> columns, List<String> buckets, List<Result> results) implements Result {

    @Override
    public String id() {
        return UUID.nameUUIDFromBytes(
                        results.stream().map(Result::id).collect(joining(",")).getBytes(UTF_8))
                .toString();
    }

    @Override
    public Instant completedAt() {
        return Collections.max(results.stream().map(Result::completedAt).toList());
    }

    /** A position is a result's index, a colon, and a position within that result. */
    @Override
    public RowReader read(@Nullable String position) {
        if (position == null) {
            return new Reader(0, null);
        }
        String[] parts = position.split(":", 2);
        return new Reader(Integer.parseInt(parts[0]), parts[1]);
    }

    @Override
    public boolean isCurrent() {
        return results.stream().allMatch(Result::isCurrent);
    }

    @Override
    public long localBytes() {
        return results.stream().mapToLong(Result::localBytes).sum();
    }

    @Override
    public void discard() {
        results.forEach(Result::discard);
    }

    /** Looks one row ahead, because the end of a result is no position that it could be opened at. */
    private final class Reader implements RowReader {

        private int index;
        private RowReader current;
        private String position = "";
        private boolean looked;
        private @Nullable String @Nullable [] ahead;

        Reader(int index, @Nullable String within) {
            this.index = index;
            this.current = results.get(index).read(within);
        }

        @Override
        public @Nullable String @Nullable [] next() {
            lookAhead();
            @Nullable String[] cells = ahead;
            if (cells == null) {
                return null;
            }
            looked = false;
            @Nullable String[] row = new String[cells.length + 1];
            row[0] = buckets.get(index);
            System.arraycopy(cells, 0, row, 1, cells.length);
            return row;
        }

        @Override
        public String position() {
            lookAhead();
            return position;
        }

        @Override
        public void close() {
            current.close();
        }

        private void lookAhead() {
            while (!looked) {
                position = index + ":" + current.position();
                ahead = current.next();
                looked = ahead != null || index == results.size() - 1;
                if (!looked) {
                    current.close();
                    current = results.get(++index).read(null);
                }
            }
        }
    }
}
