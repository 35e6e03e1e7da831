package io.bucketscope.http.security;

import static java.util.stream.Collectors.toSet;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.caller.Scope;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.security.oauth2.jwt.Jwt;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a verified token says about its holder. */
record Claims(JsonNode tree, OidcSettings settings) {

    /** Keeps a token from passing for the API key of the same name. */
    private static final String NAME_PREFIX = "oidc:";

    static Claims of(Jwt token, OidcSettings settings) {
        return new Claims(JsonMapper.shared().valueToTree(token.getClaims()), settings);
    }

    boolean isForThisService() {
        return values(settings.audienceClaim()).anyMatch(settings.audience()::equals);
    }

    Optional<Caller> caller() {
        return values(settings.nameClaim())
                .findFirst()
                .map(NAME_PREFIX::concat)
                .map(name -> settings.grants().isEmpty() ? asStated(name) : asGranted(name));
    }

    private Caller asStated(String name) {
        Set<String> stated = words(settings.scopesClaim()).collect(toSet());
        return Caller.of(
                name,
                Arrays.stream(Scope.values())
                        .filter(scope -> stated.contains(settings.scopePrefix() + scope.label()))
                        .collect(toSet()),
                words(settings.bucketsClaim()).toList());
    }

    /** Grants are not added up, since one's scopes would then reach another's buckets. */
    private Caller asGranted(String name) {
        return settings.grants().stream()
                .filter(grant -> values(grant.claim()).anyMatch(grant.value()::equals))
                .findFirst()
                .map(grant -> Caller.of(name, grant.scopes(), grant.buckets()))
                .orElseGet(() -> Caller.of(name, Set.of(), List.of()));
    }

    private Stream<String> words(String claim) {
        return values(claim)
                .flatMap(value -> Arrays.stream(value.split("[\\s,]+")))
                .filter(word -> !word.isEmpty());
    }

    private Stream<String> values(String claim) {
        JsonNode value = claim.startsWith("/") ? tree.at(claim) : tree.path(claim);
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .filter(text -> !text.isBlank());
    }
}
