package io.bucketscope.http.security;

import java.util.List;
import org.springframework.http.HttpHeaders;

/** The response headers that a page of another origin may read. */
public final class ExposedHeaders {

    /** A download has no envelope, so the codes of its warnings go here. */
    public static final String WARNINGS = "Bucketscope-Warnings";

    /** And here goes the instant that its data describes. */
    public static final String DATA_AS_OF = "Bucketscope-Data-As-Of";

    static final List<String> ALL = List.of(
            HttpHeaders.LOCATION,
            HttpHeaders.RETRY_AFTER,
            HttpHeaders.CONTENT_DISPOSITION,
            HttpHeaders.WWW_AUTHENTICATE,
            WARNINGS,
            DATA_AS_OF);

    private ExposedHeaders() {}
}
