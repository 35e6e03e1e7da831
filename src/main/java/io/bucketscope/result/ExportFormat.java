package io.bucketscope.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.bucketscope.engine.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import org.springframework.http.MediaType;

public enum ExportFormat {
    NDJSON(MediaType.APPLICATION_NDJSON),
    CSV(new MediaType("text", "csv", UTF_8));

    @SuppressWarnings("ImmutableEnumChecker")
    private final MediaType mediaType;

    ExportFormat(MediaType mediaType) {
        this.mediaType = mediaType;
    }

    public MediaType mediaType() {
        return mediaType;
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    RowWriter writer(OutputStream out, List<Column> columns) throws IOException {
        return switch (this) {
            case NDJSON -> new JsonRowWriter(out, columns, '\n');
            case CSV -> new CsvRowWriter(out, columns);
        };
    }
}
