package io.bucketscope.core.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonSerializable;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.jsontype.TypeSerializer;

/** A JSON array that has been written already. It is kept in small pieces, since a busy heap seldom has 8 MiB in one. */
public final class PageRows extends JacksonSerializable.Base {

    private final List<byte[]> pieces;
    private final int bytes;

    /** @param pieces what stands between the brackets, in UTF-8 */
    PageRows(List<byte[]> pieces) {
        this.pieces = pieces;
        this.bytes = pieces.stream().mapToInt(piece -> piece.length).sum();
    }

    public int bytes() {
        return bytes;
    }

    @Override
    public void serialize(JsonGenerator json, SerializationContext context) {
        json.writeStartArray();
        char[] buffer = new char[2048];
        try (Reader text = new InputStreamReader(
                new SequenceInputStream(Collections.enumeration(
                        pieces.stream().map(ByteArrayInputStream::new).toList())),
                UTF_8)) {
            for (int read = text.read(buffer); read > 0; read = text.read(buffer)) {
                json.writeRaw(buffer, 0, read);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        json.writeEndArray();
    }

    @Override
    public void serializeWithType(JsonGenerator json, SerializationContext context, TypeSerializer type) {
        serialize(json, context);
    }
}
