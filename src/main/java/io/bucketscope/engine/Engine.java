package io.bucketscope.engine;

public interface Engine {

    EngineKind kind();

    /** Returns at once. Whatever goes wrong, a full queue included, shows in the job's result. */
    Job submit(Submission submission);
}
