package io.bucketscope.core.catalog;

import io.bucketscope.core.engine.EngineKind;
import io.bucketscope.core.question.Provenance;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bucket's versions at one moment, from something other than S3 Metadata's tables.
 *
 * @param source names the {@link SnapshotReader} that turns it into a table
 * @param missingColumns the inventory's columns that it cannot give
 * @param asOf null if it is taken when a question is asked, as a listing is
 */
public record Snapshot(
        Provenance.DataSource source,
        EngineKind engine,
        List<String> missingColumns,
        @Nullable Instant asOf) {}
