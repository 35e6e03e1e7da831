package io.bucketscope.base.caller;

import static java.util.stream.Collectors.joining;

import io.bucketscope.base.problem.Problem;
import io.bucketscope.base.problem.ProblemType;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

public record Caller(String name, Set<Scope> scopes, Visibility visibility) {

    public static Caller of(String name, Set<Scope> scopes, List<String> buckets) {
        return new Caller(name, Set.copyOf(scopes), new Visibility(scopes.contains(Scope.AUDIT), buckets));
    }

    public boolean has(Scope scope) {
        return scopes.contains(scope);
    }

    public void require(Scope scope) {
        requireAny(scope);
    }

    public void requireAny(Scope... wanted) {
        if (Arrays.stream(wanted).noneMatch(this::has)) {
            throw missing(wanted);
        }
    }

    public static Problem missing(Scope... wanted) {
        return ProblemType.MISSING_SCOPE.because(Arrays.stream(wanted)
                .map(Scope::label)
                .collect(joining("' or '", "This call needs the scope '", "'.")));
    }
}
