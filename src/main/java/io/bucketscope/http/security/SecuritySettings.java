package io.bucketscope.http.security;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.caller.Visibility;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * @param signingKey seals execution ids and page tokens; replicas share it
 * @param corsOrigins the origins whose pages may call the API
 */
@ConfigurationProperties(prefix = "bucketscope.security", ignoreUnknownFields = false)
record SecuritySettings(
        @DefaultValue List<ApiKey> apiKeys,
        @Nullable OidcSettings oidc,
        @Nullable String signingKey,
        @DefaultValue List<String> corsOrigins) {

    private static final int SHORTEST_SIGNING_KEY = 32;

    SecuritySettings {
        Assert.isTrue(
                signingKey == null || signingKey.length() >= SHORTEST_SIGNING_KEY,
                "bucketscope.security.signing-key must have 32 characters or more");
        Assert.isTrue(
                apiKeys.stream().map(ApiKey::name).distinct().count() == apiKeys.size(),
                "Two API keys have the same name");
        Assert.isTrue(
                apiKeys.stream().map(ApiKey::sha256).distinct().count() == apiKeys.size(),
                "Two API keys have the same sha256");
        corsOrigins.forEach(origin -> Assert.isTrue(
                origin.matches("\\*|https?://[^/*\\s]+/?"),
                "bucketscope.security.cors-origins takes origins such as https://grafana.example.com, not " + origin));
    }

    boolean hasSignIn() {
        return !apiKeys.isEmpty() || oidc != null;
    }

    /** @param buckets patterns; a key without any sees every bucket */
    record ApiKey(
            @DefaultValue("") String name,
            @DefaultValue("") String sha256,
            @DefaultValue Set<Scope> scopes,
            @DefaultValue List<String> buckets) {

        ApiKey {
            sha256 = sha256.strip().toLowerCase(Locale.ROOT);
            Assert.hasText(name, "An API key needs a name");
            Assert.isTrue(sha256.matches("[0-9a-f]{64}"), "The sha256 of API key '" + name + "' must be 64 hex digits");
            Assert.notEmpty(scopes, "API key '" + name + "' needs scopes");
        }

        Caller caller() {
            return Caller.of(name, scopes, buckets.isEmpty() ? List.of(Visibility.EVERY_BUCKET) : buckets);
        }
    }
}
