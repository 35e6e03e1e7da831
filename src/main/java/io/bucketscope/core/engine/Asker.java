package io.bucketscope.core.engine;

import java.util.Map;

/** The one on whose behalf a look-up is made. */
public interface Asker {

    /** False in a dry run, which starts no look-up or listing and calls no other method here. */
    default boolean mayRun() {
        return true;
    }

    Payer payer();

    /** @param own whether the look-up was submitted for this asker, and not for an earlier one */
    default void waitsFor(Job lookUp, boolean own) {}

    /** The rows that this asker has been given. {@link Lookups} adds to them, and does not look them up again. */
    Map<String, Lookups.Cells> lookedUp();
}
