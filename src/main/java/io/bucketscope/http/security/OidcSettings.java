package io.bucketscope.http.security;

import io.bucketscope.base.caller.Scope;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.security.oauth2.jwt.JwtClaimNames;
import org.springframework.util.Assert;

/**
 * A claim is named as it is, or by a JSON pointer such as {@code /realm_access/roles} if it is nested.
 *
 * @param jwkSetUri by default, where the issuer's discovery document says
 * @param scopePrefix what the issuer puts before a scope's name
 * @param grants if there are any, they alone give rights, and the token's own scopes and buckets do not count
 */
record OidcSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String audience,
        @Nullable URI jwkSetUri,
        @DefaultValue(JwtClaimNames.AUD) String audienceClaim,
        @DefaultValue(JwtClaimNames.SUB) String nameClaim,
        @DefaultValue("scope") String scopesClaim,
        @DefaultValue("") String scopePrefix,
        @DefaultValue("buckets") String bucketsClaim,
        @DefaultValue List<Grant> grants) {

    OidcSettings {
        Assert.isTrue(
                issuer.matches("https://\\S+|http://(localhost|127\\.0\\.0\\.1)([:/]\\S*)?"),
                "bucketscope.security.oidc.issuer must be an https URL");
        Assert.hasText(
                audience,
                "bucketscope.security.oidc.audience is required, or tokens for any other service would be accepted");
    }

    /** The rights of a token whose claim has this value. */
    record Grant(
            @DefaultValue("groups") String claim,
            @DefaultValue("") String value,
            @DefaultValue Set<Scope> scopes,
            @DefaultValue List<String> buckets) {

        Grant {
            Assert.hasText(value, "An OIDC grant needs a value");
            Assert.notEmpty(scopes, "The OIDC grant for '" + value + "' needs scopes");
        }
    }
}
