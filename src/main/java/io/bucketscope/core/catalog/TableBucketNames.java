package io.bucketscope.core.catalog;

import io.bucketscope.base.parameter.Format;

/** What S3 Tables accepts as names, its own included. */
public final class TableBucketNames {

    public static final Format<String> BUCKET = Format.matching(
            "[a-z0-9][a-z0-9-]{1,61}[a-z0-9]",
            "a table bucket's name: 3 to 63 lower-case letters, digits and hyphens, with no hyphen at either end");

    /** AWS names a namespace after a bucket, hyphens included. */
    public static final Format<String> NAMESPACE =
            Format.matching("[a-z0-9][a-z0-9_-]{0,254}", "a namespace: lower-case letters, digits and underscores");

    private TableBucketNames() {}
}
