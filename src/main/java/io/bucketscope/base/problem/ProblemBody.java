package io.bucketscope.base.problem;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

@Schema(name = "Problem", description = "An RFC 9457 problem.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ProblemBody(
        @Schema(example = "urn:bucketscope:problem:invalid-parameter")
        String type,

        @Schema(example = "Invalid parameter") String title,
        @Schema(example = "400") int status,

        @Schema(description = "Stable, for programs to branch on.", example = "invalid-parameter")
        String code,

        @Schema(description = "The cause, for people.") String detail,

        @Schema(description = "What to do about it, where that is known.") @Nullable
        String fix,

        @Schema(description = "Each fault of a body that was checked as a whole.") @Nullable
        List<Fault> faults) {

    public static ProblemBody of(int status, String code, String detail, @Nullable String fix) {
        String title = StringUtils.capitalize(code.replace('-', ' '))
                .replace("Aws", "AWS")
                .replace("Sql", "SQL")
                .replace("sql", "SQL");
        return new ProblemBody("urn:bucketscope:problem:" + code, title, status, code, detail, fix, null);
    }

    ProblemBody with(@Nullable String advice, @Nullable List<Fault> found) {
        return new ProblemBody(type, title, status, code, detail, advice, found);
    }
}
