package io.bucketscope.core.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import org.springframework.web.util.UriUtils;

/** Writes a manifest for S3 Batch Operations, which has no header and no quotes. */
public final class ManifestWriter implements VersionWriter {

    private final Writer manifest;

    public ManifestWriter(OutputStream out) {
        this.manifest = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    @Override
    public void write(String bucket, String key, String versionId) throws IOException {
        // Unlike URLEncoder's plus sign, %20 is a space to every decoder.
        manifest.write(bucket + ',' + UriUtils.encode(key, UTF_8) + ',' + versionId + '\n');
    }

    @Override
    public void flush() throws IOException {
        manifest.flush();
    }
}
