package io.bucketscope.security;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.keygen.KeyGenerators;
import org.springframework.stereotype.Component;

/** Knows callers by the hash of their key. With none configured it makes one up, so that nothing is ever open. */
@Component
public final class ApiKeys {

    private final Map<String, Caller> callersByHash = new HashMap<>();
    private final @Nullable String generated;

    ApiKeys(SecuritySettings settings) {
        settings.apiKeys().forEach(key -> callersByHash.put(key.sha256(), key.caller()));
        generated = settings.hasSignIn()
                ? null
                : HexFormat.of().formatHex(KeyGenerators.secureRandom(24).generateKey());
        if (generated != null) {
            callersByHash.put(
                    sha256(generated), Caller.of("local", EnumSet.allOf(Scope.class), List.of(View.EVERY_BUCKET)));
        }
    }

    public Optional<String> generatedKey() {
        return Optional.ofNullable(generated);
    }

    Optional<Caller> find(String key) {
        return Optional.ofNullable(callersByHash.get(sha256(key)));
    }

    private static String sha256(String key) {
        return Digests.hex("SHA-256", key);
    }
}
