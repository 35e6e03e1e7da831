package io.bucketscope.core.versions;

/** Which of a key's versions a question is about. */
public enum Versions {
    /** What a listing of the bucket shows. */
    CURRENT,
    NONCURRENT,
    /** Current and noncurrent, without delete markers. */
    ALL,
    DELETE_MARKERS
}
