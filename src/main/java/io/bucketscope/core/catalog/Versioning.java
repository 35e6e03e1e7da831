package io.bucketscope.core.catalog;

public enum Versioning {
    ENABLED,
    SUSPENDED,
    /** Never turned on, so that every key has exactly one version. */
    NEVER_ENABLED,
    UNKNOWN
}
