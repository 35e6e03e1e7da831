package io.bucketscope.admin.iam;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;

/**
 * Not the SDK's {@code iam-policy-builder}, which writes a list of one as a bare value, while replies and stored
 * templates always have lists.
 */
@Schema(description = "An IAM policy document.")
public record Policy(
        @JsonProperty("Version") String version,
        @JsonProperty("Statement") List<PolicyStatement> statements) {

    /** Leaves out duplicates, and statements with neither a resource nor a principal. */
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
