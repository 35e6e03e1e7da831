package io.bucketscope.core.question;

import io.bucketscope.core.engine.EngineKind;

/** What the catalog knows about a question's subject. Implementations are records that travel as JSON. */
public interface Facts {

    EngineKind engine();
}
