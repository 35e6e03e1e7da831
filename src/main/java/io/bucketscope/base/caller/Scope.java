package io.bucketscope.base.caller;

import java.util.Locale;

public enum Scope {
    /** Status, questions and reading annotations. */
    READ,
    /** Who made a change, and from which address. */
    AUDIT,
    /** Writing and deleting annotations. */
    ANNOTATE,
    /** Free SQL. */
    SQL,
    /** Changing and checking the AWS configuration. */
    ADMIN,
    /** The service's own metrics. */
    METRICS;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
