package io.bucketscope.core.result;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Writes the markers to remove as requests for S3's DeleteObjects, one on each line. */
public final class DeleteBatchWriter implements VersionWriter {

    /** S3's limit for one request. */
    private static final int BATCH = 1000;

    private final OutputStream out;
    private final List<Marker> batch = new ArrayList<>();

    private record Marker(
            @JsonProperty("Key") String key,
            @JsonProperty("VersionId") String versionId) {}

    private record Delete(
            @JsonProperty("Objects") List<Marker> objects,
            @JsonProperty("Quiet") boolean quiet) {}

    public DeleteBatchWriter(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(Version version) throws IOException {
        batch.add(new Marker(version.key(), version.id()));
        if (batch.size() == BATCH) {
            flush();
        }
    }

    @Override
    public void flush() throws IOException {
        if (!batch.isEmpty()) {
            out.write(JsonMapper.shared().writeValueAsBytes(new Delete(batch, true)));
            out.write('\n');
            batch.clear();
        }
        out.flush();
    }
}
