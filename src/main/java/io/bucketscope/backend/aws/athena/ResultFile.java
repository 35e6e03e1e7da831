package io.bucketscope.backend.aws.athena;

import io.bucketscope.backend.aws.AwsProblems;
import io.bucketscope.core.engine.Column;
import io.bucketscope.core.engine.CsvRowReader;
import io.bucketscope.core.engine.Result;
import io.bucketscope.core.engine.RowReader;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;

/** The CSV file that Athena wrote to the workgroup's location, read as a stream. */
record ResultFile(ResultPages pages, S3Client s3, String location) implements Result {

    private static final Logger log = LoggerFactory.getLogger(ResultFile.class);

    /** How often in a row a download may break without delivering a byte. */
    private static final int MOST_BREAKS = 4;

    @Override
    public String id() {
        return pages.id();
    }

    @Override
    public Instant completedAt() {
        return pages.completedAt();
    }

    /** Asks Athena, because the file has the columns' names but not their types. */
    @Override
    public List<Column> columns() {
        return pages.columns();
    }

    @Override
    public RowReader read(@Nullable String position) {
        return CsvRowReader.open(Download::new, position);
    }

    private ResponseInputStream<GetObjectResponse> get(long offset) {
        String[] bucketAndKey = location.substring("s3://".length()).split("/", 2);
        try {
            return s3.getObject(get -> get.bucket(bucketAndKey[0])
                    .key(bucketAndKey[1])
                    .range(offset == 0 ? null : "bytes=" + offset + "-"));
        } catch (NoSuchKeyException expired) {
            throw AthenaFailures.resultExpired();
        } catch (SdkException failure) {
            throw AwsProblems.explain("s3:GetObject", failure);
        }
    }

    /** Resumes after a broken connection, and never mistakes one for the end of the file. */
    private final class Download extends InputStream {

        private final long end;
        private ResponseInputStream<GetObjectResponse> body;
        private long offset;

        Download(long offset) {
            this.offset = offset;
            this.body = get(offset);
            Long length = body.response().contentLength();
            this.end = length == null ? -1 : offset + length;
        }

        @Override
        public int read(byte[] buffer, int from, int most) {
            for (int breaks = 0; offset != end; breaks++) {
                try {
                    int read = body.read(buffer, from, most);
                    if (read >= 0) {
                        offset += read;
                        return read;
                    }
                    if (end < 0) {
                        break;
                    }
                } catch (IOException | SdkException broken) {
                    log.debug("The download of {} broke at byte {}", id(), offset, broken);
                }
                body.abort();
                if (breaks == MOST_BREAKS) {
                    throw AwsProblems.unavailable("The download of Athena's result keeps breaking.");
                }
                body = get(offset);
            }
            return -1;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        /** Closing a body early would download the rest of it, to save the connection. */
        @Override
        public void close() throws IOException {
            if (offset == end) {
                body.close();
            } else {
                body.abort();
            }
        }
    }
}
