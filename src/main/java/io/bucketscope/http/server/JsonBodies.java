package io.bucketscope.http.server;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.converter.HttpMessageNotReadableException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Request bodies are read strictly, because a mistyped field would otherwise be left out unseen. */
@Configuration(proxyBeanMethods = false)
class JsonBodies {

    private static final int LARGEST = 1 << 20;
    private static final int DEEPEST = 20;

    @Bean
    JsonFactoryBuilderCustomizer boundedBodies() {
        return factory -> factory.streamReadConstraints(StreamReadConstraints.builder()
                .maxDocumentLength(LARGEST)
                .maxNestingDepth(DEEPEST)
                .build());
    }

    @Bean
    JsonMapperBuilderCustomizer strictBodies() {
        return mapper -> mapper.enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION);
    }

    static Problem explain(HttpMessageNotReadableException unreadable) {
        Throwable cause = unreadable.getCause();
        if (cause instanceof StreamConstraintsException) {
            return ProblemType.BODY_TOO_LARGE.because(
                    "The body is larger than 1 MiB, or nested more than " + DEEPEST + " deep.");
        }
        if (cause instanceof UnrecognizedPropertyException unknown) {
            return ProblemType.INVALID_BODY
                    .because("The body has an unknown field " + Problem.quote(unknown.getPropertyName()) + ".")
                    .withFix("Use these: " + unknown.getKnownPropertyIds() + ".");
        }
        if (cause instanceof MismatchedInputException mismatch
                && !mismatch.getPath().isEmpty()) {
            return ProblemType.INVALID_BODY.because("The body's field "
                    + mismatch.getPath().get(0).getPropertyName() + " has a value of the wrong type.");
        }
        return ProblemType.INVALID_BODY.because(
                cause instanceof StreamReadException malformed
                        ? "The body is not valid JSON: " + malformed.getOriginalMessage()
                        : "The body must be one JSON object.");
    }
}
