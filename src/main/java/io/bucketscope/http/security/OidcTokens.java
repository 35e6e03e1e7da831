package io.bucketscope.http.security;

import io.bucketscope.base.caller.Caller;
import java.time.Clock;
import java.util.EnumSet;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jose.jws.SignatureAlgorithm;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.security.oauth2.server.resource.authentication.JwtAuthenticationProvider;

/** Knows callers by a token that the configured issuer signed for this service. */
final class OidcTokens {

    private OidcTokens() {}

    static JwtAuthenticationProvider provider(OidcSettings settings, Clock clock) {
        JwtTimestampValidator unexpired = new JwtTimestampValidator();
        unexpired.setAllowEmptyExpiryClaim(false);
        unexpired.setClock(clock);

        NimbusJwtDecoder decoder = NimbusJwtDecoder.withJwkSource(new IssuerKeys(settings))
                .jwsAlgorithms(algorithms -> algorithms.addAll(EnumSet.allOf(SignatureAlgorithm.class)))
                .build();
        decoder.setJwtValidator(
                new DelegatingOAuth2TokenValidator<>(new JwtIssuerValidator(settings.issuer()), unexpired));

        JwtAuthenticationProvider provider = new JwtAuthenticationProvider(decoder);
        provider.setJwtAuthenticationConverter(token -> SecurityConfiguration.signedIn(callerOf(token, settings)));
        return provider;
    }

    private static Caller callerOf(Jwt token, OidcSettings settings) {
        Claims claims = Claims.of(token, settings);
        if (!claims.isForThisService()) {
            throw new InvalidBearerTokenException("The token is for another audience");
        }
        return claims.caller()
                .orElseThrow(() -> new InvalidBearerTokenException("The token has no claim " + settings.nameClaim()));
    }
}
