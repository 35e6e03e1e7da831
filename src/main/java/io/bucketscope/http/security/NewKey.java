package io.bucketscope.http.security;

import java.util.HexFormat;
import org.springframework.security.crypto.keygen.KeyGenerators;

/** A random API key, and the hash under which the service knows it. */
public record NewKey(String key) {

    public static NewKey random() {
        return new NewKey(
                HexFormat.of().formatHex(KeyGenerators.secureRandom(24).generateKey()));
    }

    public String sha256() {
        return ApiKeys.sha256(key);
    }
}
