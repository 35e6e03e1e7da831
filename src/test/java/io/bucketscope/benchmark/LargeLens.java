package io.bucketscope.benchmark;

import static java.util.stream.Collectors.joining;

import io.bucketscope.core.catalog.LensTableKind;
import io.bucketscope.core.catalog.TableColumn;
import io.bucketscope.standin.FakeAccount;
import io.bucketscope.standin.Trino;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Set;

/** Thirty days of generated Storage Lens reports on 200 buckets, with this many prefixes a day. One prefix in 50 is never requested. */
record LargeLens(String id, int prefixes) {

    private static final String ROWS = """
            select '%s' configuration_id, timestamptz '2026-11-21 00:00:00+00' + to_days(day::int) report_time, 'us-east-1' aws_region,
              ['STANDARD', 'STANDARD_IA', 'GLACIER'][1 + i // 200 %% 3] storage_class, if(i < 600, 'BUCKET', 'PREFIX') record_type,
              if(i >= 600, 'team-' || i // 200 %% 20 || '/' || md5(i::varchar)[:12] || '/', null) record_value, 'bucket-' || i %% 200 bucket_name, %s
            from range(30) days(day), range(%d) records(i) where %s""";

    private static final Set<String> DIMENSIONS = Set.of(
            "configuration_id",
            "report_time",
            "aws_region",
            "storage_class",
            "record_type",
            "record_value",
            "bucket_name");

    private static final int BUCKET_ROWS = 600;

    /** Adds its namespace to a directory that {@code files} would serve. */
    Path write(Path root) throws IOException, SQLException {
        Path namespace = root.resolve("lens_" + id + "_exp");
        for (LensTableKind kind : LensTableKind.values()) {
            if (!Files.exists(namespace.resolve(kind.label()).resolve("part.parquet"))) {
                LargeBucket.copy(namespace.resolve(kind.label()), rows(kind));
            }
        }
        return namespace;
    }

    void serve(Path root, FakeAccount aws, Trino trino) throws IOException, SQLException {
        Path namespace = write(root);
        aws.exportLens(id, namespace);
        LargeBucket.loadOnce(trino, namespace, LensTableKind.values().length);
    }

    private String rows(LensTableKind kind) {
        String metrics = kind.columns().stream()
                .filter(column -> !DIMENSIONS.contains(column.name()))
                .map(column -> "(" + value(column) + ")::" + column.type().embeddedType() + " " + column.name())
                .collect(joining(", "));
        boolean expanded = kind.name().startsWith("EXPANDED");
        String kept = (expanded ? "i >= " + BUCKET_ROWS : "true")
                + (expanded && kind.name().contains("ACTIVITY") ? " and i % 50 > 0" : "");
        return ROWS.formatted(id, metrics, BUCKET_ROWS + (expanded ? prefixes : 0), kept);
    }

    /** The histograms, which no question reads, stay empty. */
    private static String value(TableColumn column) {
        if (column.type() == TableColumn.Type.TEXT || column.name().matches(".*\\d[kmg]b.*")) {
            return "null";
        }
        long most = column.type() == TableColumn.Type.BYTES
                ? 1L << 34
                : column.name().contains("_rule_") ? 2 : 100_000;
        return "hash(i, day, '%s') %% %d".formatted(column.name(), most);
    }
}
