package io.bucketscope.core.result;

import java.io.IOException;

/** Writes versions in the form that one of S3's operations takes. */
public interface VersionWriter {

    void write(String bucket, String key, String versionId) throws IOException;

    /** Hands what is buffered to the stream, and leaves that open. */
    void flush() throws IOException;
}
