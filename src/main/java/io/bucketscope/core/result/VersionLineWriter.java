package io.bucketscope.core.result;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.OutputStream;
import tools.jackson.databind.json.JsonMapper;

/** Writes each version on a line, as the AWS CLI's {@code --cli-input-json} and the SDKs name one. */
public record VersionLineWriter(OutputStream out) implements VersionWriter {

    private record Line(
            @JsonProperty("Bucket") String bucket,
            @JsonProperty("Key") String key,
            @JsonProperty("VersionId") String versionId) {}

    @Override
    public void write(String bucket, String key, String versionId) throws IOException {
        out.write(JsonMapper.shared().writeValueAsBytes(new Line(bucket, key, versionId)));
        out.write('\n');
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
