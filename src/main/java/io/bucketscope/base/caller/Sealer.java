package io.bucketscope.base.caller;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import tools.jackson.databind.json.JsonMapper;

/** Turns a record into URL-safe text that only a holder of the signing key can read or make. */
public final class Sealer<T> {

    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private final Class<T> type;
    private final BytesEncryptor cipher;

    public Sealer(SigningKey key, Class<T> type) {
        this.type = type;
        this.cipher = AesGcmBytesEncryptor.withSecretKey(
                        new SecretKeySpec(key.derive("seal", List.of(type.getSimpleName())), "AES"))
                .build();
    }

    public String seal(T content) {
        try (InputStream compressed = new DeflaterInputStream(
                new ByteArrayInputStream(JsonMapper.shared().writeValueAsBytes(content)))) {
            return ENCODER.encodeToString(cipher.encrypt(compressed.readAllBytes()));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Empty for anything that this sealer did not seal. */
    public Optional<T> unseal(String sealed) {
        try {
            byte[] encrypted = Base64.getUrlDecoder().decode(sealed);
            // Base64 has several spellings of one value, and an id must have only one.
            if (!ENCODER.encodeToString(encrypted).equals(sealed)) {
                return Optional.empty();
            }
            return Optional.of(JsonMapper.shared()
                    .readValue(new InflaterInputStream(new ByteArrayInputStream(cipher.decrypt(encrypted))), type));
        } catch (RuntimeException forged) {
            return Optional.empty();
        }
    }
}
