package io.bucketscope.core.engine;

import java.util.Map;

/** The one on whose behalf a look-up is made. */
public interface Asker {

    /** Whether look-ups and listings may be started. If not, nothing else here is called. */
    boolean mayRun();

    Payer payer();

    /** @param own whether the look-up was submitted for this asker, and not for an earlier one */
    void waitsFor(Job lookUp, boolean own);

    /** The rows that this asker has been given. {@link Lookups} adds to them, and does not look them up again. */
    Map<String, Lookups.Cells> lookedUp();
}
