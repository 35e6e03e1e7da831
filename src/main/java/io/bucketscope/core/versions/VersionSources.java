package io.bucketscope.core.versions;

import io.bucketscope.base.parameter.Arguments;
import io.bucketscope.core.catalog.BucketTables;
import io.bucketscope.core.catalog.Catalog;
import io.bucketscope.core.catalog.Snapshot;
import io.bucketscope.core.catalog.SnapshotReader;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
public record VersionSources(Catalog catalog, List<SnapshotReader> readers) {

    public VersionSource of(BucketTables tables, Arguments arguments) {
        Snapshot snapshot = tables.snapshot();
        if (snapshot == null) {
            return VersionTables.of(tables, arguments, catalog);
        }
        SnapshotReader reader = readers.stream()
                .filter(each -> each.source() == snapshot.source())
                .findFirst()
                .orElseThrow();
        return new SnapshotVersions(tables, snapshot, reader, catalog);
    }
}
