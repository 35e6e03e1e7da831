package io.bucketscope.http.security;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.Resource;
import com.nimbusds.jose.util.ResourceRetriever;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * The issuer's public keys. They are fetched when first needed, so that the service starts while the issuer is down,
 * and at most twice in 30 seconds, so that made-up tokens cannot flood it.
 */
final class IssuerKeys implements JWKSource<SecurityContext> {

    private static final Logger log = LoggerFactory.getLogger(IssuerKeys.class);
    private static final int TIMEOUT_MILLIS = 3000;
    private static final int MOST_BYTES = 1 << 20;
    private static final Duration KEPT_THROUGH_AN_OUTAGE = Duration.ofHours(6);
    private static final JWKSelector EVERY_KEY = new JWKSelector(new JWKMatcher.Builder().build());

    private final ResourceRetriever http = new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MOST_BYTES);
    private final boolean discovered;
    private final JWKSource<SecurityContext> keys;

    IssuerKeys(OidcSettings settings) {
        URI discovery = URI.create(settings.issuer().replaceFirst("/?$", "/.well-known/openid-configuration"));
        this.discovered = settings.jwkSetUri() == null;
        try {
            this.keys = JWKSourceBuilder.create(
                            requireNonNullElse(settings.jwkSetUri(), discovery).toURL(), this::fetch)
                    .outageTolerant(KEPT_THROUGH_AN_OUTAGE.toMillis())
                    .build();
        } catch (MalformedURLException malformed) {
            throw new UncheckedIOException(malformed);
        }
    }

    @Override
    public List<JWK> get(JWKSelector wanted, @Nullable SecurityContext context) throws KeySourceException {
        try {
            return keys.get(wanted, context);
        } catch (RateLimitReachedException justFetched) {
            // A key that the issuer did not have a moment ago makes a bad token, not an outage.
            return wanted.select(new JWKSet(keys.get(EVERY_KEY, context)));
        }
    }

    private Resource fetch(URL url) throws IOException {
        try {
            Resource document = http.retrieveResource(url);
            return discovered ? http.retrieveResource(keySetIn(document)) : document;
        } catch (IOException | JacksonException failure) {
            log.warn("Could not fetch the OIDC issuer's keys by way of {}: {}", url, failure.toString());
            throw new IOException(failure);
        }
    }

    private static URL keySetIn(Resource discovery) throws MalformedURLException {
        return URI.create(JsonMapper.shared()
                        .readTree(discovery.getContent())
                        .required("jwks_uri")
                        .asString())
                .toURL();
    }
}
