package io.bucketscope.core.catalog;

/** The parts of Storage Lens's advanced tier. Each has its own switch, and a metric that is off may well read 0. */
public enum LensFeature {
    ACTIVITY,
    STATUS_CODES,
    COST_OPTIMIZATION,
    DATA_PROTECTION,
    PERFORMANCE,
    PREFIXES,
    EXPANDED_PREFIXES
}
