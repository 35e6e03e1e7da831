package io.bucketscope.security;

import io.bucketscope.problem.ProblemType;
import java.util.List;
import java.util.Set;

public record Caller(String name, Set<Scope> scopes, View view) {

    static Caller of(String name, Set<Scope> scopes, List<String> buckets) {
        return new Caller(name, Set.copyOf(scopes), new View(scopes.contains(Scope.AUDIT), buckets));
    }

    public boolean has(Scope scope) {
        return scopes.contains(scope);
    }

    public void require(Scope scope) {
        if (!has(scope)) {
            throw ProblemType.MISSING_SCOPE.because("This call needs the scope '" + scope.label() + "'.");
        }
    }
}
