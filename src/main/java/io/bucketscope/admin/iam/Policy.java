package io.bucketscope.admin.iam;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;

@Schema(description = "An IAM policy document.")
public record Policy(
        @JsonProperty("Version") String version,
        @JsonProperty("Statement") List<PolicyStatement> statements) {

    /** A statement that applies to nothing is left out, and one that is given twice stands once. */
    public static Policy of(Stream<PolicyStatement> statements) {
        return new Policy(
                "2012-10-17",
                statements
                        .filter(statement -> !statement.resources().isEmpty()
                                || !statement.principal().isEmpty())
                        .distinct()
                        .toList());
    }

    public static Policy of(PolicyStatement... statements) {
        return of(Stream.of(statements));
    }
}
