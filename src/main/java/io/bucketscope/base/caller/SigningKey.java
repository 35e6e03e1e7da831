package io.bucketscope.base.caller;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.keygen.KeyGenerators;
import tools.jackson.databind.json.JsonMapper;

/** The secret that replicas share. */
public final class SigningKey {

    private static final String ALGORITHM = "HmacSHA256";

    private final SecretKeySpec secret;

    /** @param configured null for a random key, which no other replica has */
    public SigningKey(@Nullable String configured) {
        byte[] bytes = configured == null ? KeyGenerators.secureRandom(32).generateKey() : configured.getBytes(UTF_8);
        secret = new SecretKeySpec(bytes, ALGORITHM);
    }

    /** An HMAC of the parts. The purpose keeps what is derived for one use worthless for another. */
    public byte[] derive(String purpose, List<?> parts) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(secret);
            return mac.doFinal(JsonMapper.shared().writeValueAsBytes(List.of(purpose, parts)));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
