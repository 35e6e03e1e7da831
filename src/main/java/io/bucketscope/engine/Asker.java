package io.bucketscope.engine;

/** The one on whose behalf a look-up is made. */
public interface Asker {

    /** Whether look-ups and listings may be started. */
    boolean mayRun();
}
