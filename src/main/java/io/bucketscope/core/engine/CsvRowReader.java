package io.bucketscope.core.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvReadFeature;

/** Reads Athena's result format: a header, every value in quotes, and nothing at all for NULL. A position is a byte offset. */
public final class CsvRowReader implements RowReader {

    /** Athena's limit on one row. */
    private static final int LONGEST_CELL = 32 << 20;

    private static final CsvFactory CSV = CsvFactory.builder()
            .enable(CsvReadFeature.EMPTY_UNQUOTED_STRING_AS_NULL)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(LONGEST_CELL)
                    .build())
            .build();

    private final JsonParser parser;
    private final long start;
    private final List<@Nullable String> cells = new ArrayList<>();

    private CsvRowReader(InputStream bytes, long start) {
        // The parser counts characters. Read as Latin-1, a character is a byte; each cell is decoded afterwards.
        this.parser = CSV.createParser(ObjectReadContext.empty(), new InputStreamReader(bytes, ISO_8859_1));
        this.start = start;
    }

    /** @param file opens the file at a byte offset */
    public static RowReader open(LongFunction<InputStream> file, @Nullable String position) {
        long start = position == null ? 0 : Long.parseLong(position);
        CsvRowReader reader = new CsvRowReader(file.apply(start), start);
        try {
            if (position == null) {
                reader.next();
            }
            return reader;
        } catch (RuntimeException failure) {
            reader.close();
            throw failure;
        }
    }

    @Override
    public @Nullable String @Nullable [] next() {
        if (parser.nextToken() != JsonToken.START_ARRAY) {
            return null;
        }
        cells.clear();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            cells.add(
                    token == JsonToken.VALUE_NULL
                            ? null
                            : new String(parser.getString().getBytes(ISO_8859_1), UTF_8));
        }
        return cells.toArray(new String[0]);
    }

    @Override
    public String position() {
        // The location is that of the last character read.
        return Long.toString(start + parser.currentLocation().getCharOffset() + 1);
    }

    @Override
    public void close() {
        parser.close();
    }
}
