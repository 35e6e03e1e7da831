package io.bucketscope.base.parameter;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.Collection;

public final class ParameterProblems {

    private ParameterProblems() {}

    public static Problem invalid(String name, String value, String reason) {
        return ProblemType.INVALID_PARAMETER.because(
                "%s is %s, which %s.".formatted(name, Problem.quote(value), reason));
    }

    static Problem unknown(String name, Collection<String> known) {
        return ProblemType.UNKNOWN_PARAMETER
                .because("There is no parameter " + Problem.quote(name) + " here.")
                .withFix(known.isEmpty() ? "This call takes none." : "Use one of: " + String.join(", ", known) + ".");
    }

    static Problem repeated(String name, int most) {
        return ProblemType.INVALID_PARAMETER.because(
                most == 1
                        ? name + " may be given only once."
                        : "%s may be given at most %d times.".formatted(name, most));
    }

    public static Problem forgedPageToken() {
        return ProblemType.INVALID_PAGE_TOKEN
                .because("The pageToken was not issued for these pages.")
                .withFix("Pass the last page's nextPageToken unchanged.");
    }

    static Problem missing(Parameter<?> parameter) {
        Problem missing = ProblemType.INVALID_PARAMETER.because(parameter.name() + " is required.");
        return parameter.description().isEmpty() ? missing : missing.withFix(parameter.description());
    }
}
