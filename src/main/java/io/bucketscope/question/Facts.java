package io.bucketscope.question;

import io.bucketscope.engine.EngineKind;

/** What the catalog knows about a question's subject. Implementations are records that travel as JSON. */
public interface Facts {

    EngineKind engine();
}
