package io.bucketscope.catalog;

import io.bucketscope.engine.Database;
import io.bucketscope.question.Planning;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jooq.Select;
import org.jooq.Table;

/** Makes an inventory table for a bucket without S3 Metadata, by listing it. */
public interface Listings {

    /** What a listing does not show, and costs a call for each object. */
    enum Detail {
        /** Encryption and user metadata. */
        HEADERS,
        TAGS
    }

    /** @param candidates given the listing, selects the key and version id of each version whose details can matter */
    record Need(
            String bucket,
            String prefix,
            boolean versioned,
            Set<Detail> details,
            Function<Table<?>, Select<?>> candidates) {}

    /** @param startedAt when the listing began, which is before the question was asked if it is shared */
    record Listed(Table<?> table, Instant startedAt) {}

    /** The table lasts until the execution ends. */
    CompletableFuture<Listed> list(Need need, Planning planning);

    /** Where those tables are. */
    Database DATABASE = Database.embedded("listings");
}
