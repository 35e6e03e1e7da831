package io.bucketscope.catalog;

public enum TableState {
    ACTIVE,
    CREATING,
    BACKFILLING,
    /** Switched off, and frozen since then. */
    DISABLED,
    FAILED,
    MISSING
}
