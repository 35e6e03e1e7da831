package io.bucketscope.engine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

@Component
public final class Engines {

    private final Map<EngineKind, Engine> byKind;

    Engines(List<Engine> engines) {
        this.byKind = engines.stream().collect(toMap(Engine::kind, engine -> engine));
    }

    public Engine of(Database database) {
        return requireNonNull(byKind.get(database.engine()));
    }

    public Job submit(Submission submission) {
        return of(submission.database()).submit(submission);
    }
}
