package io.bucketscope.http.security;

import io.bucketscope.base.caller.Caller;
import io.bucketscope.base.caller.Digests;
import io.bucketscope.base.caller.Scope;
import io.bucketscope.base.caller.Visibility;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.authentication.AuthenticationProvider;
import org.springframework.security.core.Authentication;
import org.springframework.security.oauth2.server.resource.authentication.BearerTokenAuthenticationToken;
import org.springframework.stereotype.Component;

/** Knows callers by the hash of their key. With no way to sign in configured it makes a key up, so that nothing is ever open. */
@Component
public final class ApiKeys implements AuthenticationProvider {

    private final Map<String, Caller> callersByHash = new HashMap<>();
    private final @Nullable NewKey generated;

    ApiKeys(SecuritySettings settings) {
        settings.apiKeys().forEach(key -> callersByHash.put(key.sha256(), key.caller()));
        generated = settings.hasSignIn() ? null : NewKey.random();
        if (generated != null) {
            callersByHash.put(
                    generated.sha256(),
                    Caller.of("local", EnumSet.allOf(Scope.class), List.of(Visibility.EVERY_BUCKET)));
        }
    }

    public Optional<String> generatedKey() {
        return Optional.ofNullable(generated).map(NewKey::key);
    }

    /** Null leaves what is no key to be tried as a token. */
    @Override
    public @Nullable Authentication authenticate(Authentication bearer) {
        Caller caller = callersByHash.get(sha256(((BearerTokenAuthenticationToken) bearer).getToken()));
        return caller == null ? null : SecurityConfiguration.signedIn(caller);
    }

    @Override
    public boolean supports(Class<?> authentication) {
        return authentication == BearerTokenAuthenticationToken.class;
    }

    static String sha256(String key) {
        return Digests.hex("SHA-256", key);
    }
}
