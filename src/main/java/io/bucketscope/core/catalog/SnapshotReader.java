package io.bucketscope.core.catalog;

import io.bucketscope.core.engine.Database;
import io.bucketscope.core.question.ExecutionContext;
import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Warning;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jooq.Select;
import org.jooq.Table;

/** Presents one kind of {@link Snapshot} as an inventory table. With one of these and its catalog, a backend is a source of versions. */
public interface SnapshotReader {

    /** What a listing does not show, and costs a call for each object. */
    enum Detail {
        /** Encryption and user metadata. */
        HEADERS,
        TAGS
    }

    /**
     * What a question needs. A reader may give more.
     *
     * @param candidates given the table, selects the key and version id of each version whose details can matter
     */
    record Need(BucketTables tables, String prefix, Set<Detail> details, Function<Table<?>, Select<?>> candidates) {

        public String bucket() {
            return tables.bucket().name();
        }
    }

    record SnapshotTable(Database database, Table<?> table, Instant asOf, List<Warning> warnings) {}

    Provenance.DataSource source();

    /** The table lasts until the execution ends. */
    CompletableFuture<SnapshotTable> read(Need need, ExecutionContext context);
}
