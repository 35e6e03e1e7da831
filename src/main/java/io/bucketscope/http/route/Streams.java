package io.bucketscope.http.route;

import static java.util.stream.Collectors.joining;

import io.bucketscope.base.problem.ProblemType;
import io.bucketscope.base.runtime.HeapBudget;
import io.bucketscope.core.execution.Execution;
import io.bucketscope.core.question.ExportFormat;
import io.bucketscope.core.question.Provenance;
import io.bucketscope.core.question.Warning;
import io.bucketscope.core.result.Answer;
import io.bucketscope.core.result.Export;
import io.bucketscope.http.security.ExposedHeaders;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Sends whole results. Each stream holds a thread for as long as its client reads, so their number is capped. */
@Component
final class Streams {

    /** Each also holds a row, several times over, and an annotation's may have 1 MiB. */
    private static final int MOST_AT_ONCE = Math.min(32, HeapBudget.STREAMS.fits(4 << 20));

    private final Semaphore places = new Semaphore(MOST_AT_ONCE);

    /** The format that the most preferred type of an Accept header names, if it names one. */
    static Optional<String> accepted(HttpHeaders headers) {
        try {
            return headers.getAccept().stream()
                    .max(Comparator.comparingDouble(MediaType::getQualityValue))
                    .flatMap(type -> Export.GENERAL.stream()
                            .filter(format -> format.mediaType().equalsTypeAndSubtype(type))
                            .findFirst())
                    .map(ExportFormat::label);
        } catch (InvalidMediaTypeException malformed) {
            return Optional.empty();
        }
    }

    void send(Execution execution, Answer answer, ExportFormat format, HttpServletResponse response)
            throws IOException {
        if (!places.tryAcquire()) {
            throw ProblemType.TOO_MANY_EXPORTS
                    .because(MOST_AT_ONCE + " results are being streamed already.")
                    .withRetryAfter(Duration.ofSeconds(5));
        }
        try (Export export = Export.open(answer, format)) {
            response.setContentType(format.mediaType().toString());
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION,
                    ContentDisposition.attachment()
                            .filename(execution.question() + "." + format.extension())
                            .build()
                            .toString());
            List<Warning> warnings = answer.query().warnings();
            if (!warnings.isEmpty()) {
                response.setHeader(
                        ExposedHeaders.WARNINGS,
                        warnings.stream().map(Warning::code).distinct().collect(joining(", ")));
            }
            Optional.ofNullable(answer.query().provenance())
                    .map(Provenance::asOf)
                    .ifPresent(asOf -> response.setHeader(ExposedHeaders.DATA_AS_OF, asOf.toString()));
            // From here on a failure breaks the connection, and is never mistaken for the file.
            response.flushBuffer();
            export.writeTo(response.getOutputStream());
        } finally {
            places.release();
        }
    }
}
