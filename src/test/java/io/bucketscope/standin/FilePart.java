package io.bucketscope.standin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A range of a file as a stream. */
final class FilePart extends InputStream {

    private final FileChannel channel;
    private long left;

    FilePart(Path file, long from, long length) {
        try {
            this.channel = FileChannel.open(file).position(from);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        this.left = length;
    }

    @Override
    public int read(byte[] buffer, int from, int most) throws IOException {
        int read = left == 0 ? -1 : channel.read(ByteBuffer.wrap(buffer, from, (int) Math.min(most, left)));
        left -= Math.max(read, 0);
        return read;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
