package io.bucketscope.core.catalog;

public enum TableState {
    ACTIVE,
    CREATING,
    BACKFILLING,
    /** Switched off, and frozen since then. */
    DISABLED,
    FAILED,
    MISSING,
    /** The source gave a status that this version does not know, so the table is not trusted. */
    UNKNOWN;

    /** For the API's description of {@link MetadataTable#status}. */
    public static final String DESCRIPTION =
            "`ACTIVE`, `CREATING`, `BACKFILLING`, `DISABLED`, `FAILED` or `MISSING`. Any other status is AWS's own word, and such a table is not queried.";
}
